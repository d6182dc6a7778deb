"""Adding across a ten: the jumps that do it, and the slips that children make."""

from itertools import pairwise, product
from random import Random

from dicekit.boston.turns import DICE, FACES, total_of
from dicekit.course.shared.making import distinct
from dicekit.language import sentences, tr
from dicekit.teaching import Mistake
from dicekit.teaching.pictures import NumberLine

TEN = 10
TARGET = 100


def next_ten(number: int) -> int:
    return (number // TEN + 1) * TEN


def crosses_a_ten(total: int, score: int) -> bool:
    """Whether the ones add up to more than ten."""
    return total % TEN + score % TEN > TEN


def landings(start: int, end: int) -> list[int]:
    """Where quick jumps land: whole tens first, then the next ten if it is passed, and the rest."""
    stops = [start, *range(start + TEN, end + 1, TEN)]
    if next_ten(stops[-1]) < end:
        stops.append(next_ten(stops[-1]))
    return stops[1:] if stops[-1] == end else [*stops[1:], end]


def sizes(start: int, stops: list[int]) -> list[int]:
    return [after - before for before, after in pairwise([start, *stops])]


def working(start: int, end: int) -> str:
    stops = landings(start, end)
    jumps = zip(sizes(start, stops), stops, strict=True)
    return sentences(
        tr("Start at {start}.", start=start),
        *(tr("Jump {size} to {stop}.", size=size, stop=stop) for size, stop in jumps),
    )


def line_between(low: int, high: int, flags: dict[str, int]) -> NumberLine:
    """A line from a ten to a ten, with room to spare at each end."""
    return NumberLine(max(0, (low - 1) // TEN * TEN), next_ten(high), flags)


def dice_for(luck: Random, score: int) -> tuple[int, ...]:
    """Kept dice that make this score."""
    return luck.choice([kept for kept in product(FACES, repeat=DICE) if total_of(kept) == score])


def side_by_side(tens: int, ones: int) -> int:
    """What a child writes who does not trade: 4 tens and 13 ones become 413."""
    return int(f"{tens}{ones}")


def adding_slips(start: int, score: int) -> list[Mistake]:
    """Slips in adding a score that crosses a ten."""
    total, ones = start + score, start % TEN + score % TEN
    no_trade = side_by_side(start // TEN + score // TEN, ones)
    slips = [
        Mistake(
            "lost-a-ten",
            total - TEN,
            tr("That is ten too few. Did you jump all {score}?", score=score),
        ),
        Mistake(
            "counted-the-start",
            total - 1,
            tr("One short! Do not count {start} as a jump.", start=start),
        ),
        Mistake(
            "did-not-trade",
            no_trade,
            tr("The ones make {ones}. Trade ten of them for a ten.", ones=ones),
        ),
        Mistake("jumped-back", start - score, tr("That is jumping back. A score takes you on.")),
    ]
    return distinct(total, slips)


def gap_slips(low: int, high: int) -> list[Mistake]:
    """Slips in finding how far `high` is ahead of `low`."""
    gap = high - low
    slips = [
        Mistake("added-the-totals", low + high, tr("That is both totals added. Find the gap.")),
        Mistake(
            "gave-a-total",
            high,
            tr("That is the leader’s total. How far is it from {low}?", low=low),
        ),
        Mistake(
            "counted-the-start", gap + 1, tr("One too many! Do not count {low} itself.", low=low)
        ),
    ]
    if high % TEN < low % TEN:
        backwards = (high // TEN - low // TEN) * TEN + low % TEN - high % TEN
        reply = tr(
            "Did you do {big} take away {small}? Jump up from {low} instead.",
            big=low % TEN,
            small=high % TEN,
            low=low,
        )
        slips.append(Mistake("swapped-the-ones", backwards, reply))
    return distinct(gap, slips)

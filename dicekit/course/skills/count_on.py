"""Counting on from a number, and finding how many more are needed."""

from random import Random

from dicekit.course.shared.making import distinct
from dicekit.course.shared.words import NAMES, count_to
from dicekit.course.skills.forms import Form, Wording, number, told
from dicekit.curriculum.skill import Skill
from dicekit.language import sentences, tr, trn
from dicekit.teaching import Mistake, Number, Tap
from dicekit.teaching.pictures import DiceRow, Track

ONE_DIE = (
    lambda name, start: trn(
        "{name} has {n} point. Count on for each pip. How many points now?",
        "{name} has {n} points. Count on for each pip. How many points now?",
        start,
        name=name,
    ),
    lambda name, start: trn(
        "{name} has {n} shell, and gets one more for each pip. How many shells now?",
        "{name} has {n} shells, and gets one more for each pip. How many shells now?",
        start,
        name=name,
    ),
)
TWO_DICE = (
    lambda name, start: trn(
        "{name} has {n} point. Count on for both dice. How many points now?",
        "{name} has {n} points. Count on for both dice. How many points now?",
        start,
        name=name,
    ),
    lambda name, start: tr(
        "{name} is on step {start}. Go up for both dice. Which step is {name} on now?",
        name=name,
        start=start,
    ),
)
GAPS = (
    lambda name, start, end: trn(
        "{name} has {n} point, and needs {end} to win. How many more points?",
        "{name} has {n} points, and needs {end} to win. How many more points?",
        start,
        name=name,
        end=end,
    ),
    lambda name, start, end: tr(
        "{name} was on step {start}, and went up to step {end}. How many steps up was that?",
        name=name,
        start=start,
        end=end,
    ),
)


def _slips(start: int, dice: list[int]) -> list[Mistake]:
    end = start + sum(dice)
    left_out = [
        Mistake(
            "left-a-die-out", end - die, tr("Did you leave out a {die}? Use both dice.", die=die)
        )
        for die in dice
        if len(dice) > 1
    ]
    return [
        *left_out,
        Mistake(
            "counted-the-start",
            end - 1,
            tr("Do not count {start} again. Go on from it.", start=start),
        ),
        Mistake("one-too-many", end + 1, tr("So close! Count each pip just once.")),
        Mistake("did-not-move", start, tr("That is where you start. Now count on.")),
    ]


def _hints(start: int) -> list[str]:
    return [
        tr("Say {start}. Then say one more for each pip.", start=start),
        tr("Say {next} for the first pip.", next=start + 1),
    ]


def _working(start: int, dice: list[int]) -> str:
    steps = [tr("Start at {start}.", start=start)]
    for die in dice:
        steps.append(
            tr("Count on {die}: {numbers}.", die=die, numbers=count_to(start + die, start + 1))
        )
        start += die
    return sentences(*steps, tr("You end at {start}.", start=start))


def _roll(luck: Random, dice: int) -> tuple[int, list[int]]:
    """A start and a roll that stay within 20."""
    roll = [luck.randint(2, 4) for _ in range(dice)]
    return luck.randint(3, 19 - 4 * dice), roll


def _sail(luck: Random, dice: int) -> Tap:
    start, roll = _roll(luck, dice)
    end = start + sum(roll)
    return Tap(
        tr("Sail one square for each pip. Pick the square where the boat stops."),
        [end],
        pictures=[DiceRow(roll), Track(start, start + 4 * dice + 1, {"Red": start})],
        mistakes=distinct(end, _slips(start, roll)),
        hints=_hints(start),
        solution=_working(start, roll),
    )


def _add_on(luck: Random, story: Wording, dice: int) -> Number:
    start, roll = _roll(luck, dice)
    return number(
        story(name=luck.choice(NAMES), start=start),
        start + sum(roll),
        *_slips(start, roll),
        pictures=[DiceRow(roll)],
        hints=_hints(start),
        solution=_working(start, roll),
    )


def one_die(luck: Random, story: Wording) -> Number:
    return _add_on(luck, story, 1)


def two_dice(luck: Random, story: Wording) -> Number:
    return _add_on(luck, story, 2)


def _gap(text: str, track: Track) -> Number:
    start, end = track.first, track.last
    gap = end - start
    return number(
        text,
        gap,
        Mistake(
            "counted-the-start", gap + 1, tr("Do not count {start}. Go on from it.", start=start)
        ),
        Mistake(
            "left-out-the-last-hop",
            gap - 1,
            tr("That gets to {square}. Go all the way.", square=end - 1),
        ),
        Mistake(
            "gave-the-end", end, tr("{end} is where you end. How many hops get you there?", end=end)
        ),
        pictures=[track],
        hints=[
            tr("Start at {start}. Hop to the end.", start=start),
            tr("Put up one finger for each hop."),
        ],
        solution=trn(
            "Start at {start}. Count on: {numbers}. That is {n} hop.",
            "Start at {start}. Count on: {numbers}. That is {n} hops.",
            gap,
            start=start,
            numbers=count_to(end, start + 1),
        ),
    )


def roll_for_home(luck: Random) -> Number:
    start = luck.randint(6, 14)
    track = Track(start, start + luck.randint(3, 6), {"Red": start})
    return _gap(
        tr("The boat must land on {square}. What roll does it need?", square=track.last), track
    )


def how_many_more(luck: Random, story: Wording) -> Number:
    start = luck.randint(5, 12)
    end = start + luck.randint(3, 8)
    return _gap(story(name=luck.choice(NAMES), start=start, end=end), Track(start, end))


COUNT_ON = Skill(
    "count-on",
    tr("Count on"),
    lesson="03-set-sail",
    ages=(6, 8),
    standards=("K.CC.A.2", "1.OA.C.5"),
    forms=(
        Form(*told(_sail, [1]), *told(one_die, ONE_DIE)),
        Form(*told(_sail, [2]), *told(two_dice, TWO_DICE)),
        Form(roll_for_home, *told(how_many_more, GAPS)),
    ),
    mistakes={
        "counted-the-start": tr("counted the start"),
        "did-not-move": tr("did not move"),
        "gave-the-end": tr("gave the end, not the gap"),
        "left-a-die-out": tr("left a die out"),
        "left-out-the-last-hop": tr("left out the last hop"),
        "one-too-many": tr("one too many"),
    },
)

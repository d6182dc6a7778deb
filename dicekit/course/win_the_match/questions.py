"""The questions of lesson 4."""

from collections.abc import Sequence
from itertools import product
from random import Random

from dicekit.boston.rules import USUAL_TARGET, leaders
from dicekit.boston.turns import FACES, rolled_kept, rolled_score, total_of
from dicekit.course.shared.making import redraw_unless
from dicekit.course.shared.words import NAMES, plus
from dicekit.course.win_the_match.hand_match import SHORT_TARGET
from dicekit.course.win_the_match.scenes import sheet_of, tied_at_the_top
from dicekit.language import joined, sentences, tr, trn
from dicekit.teaching import Choice, Mistake, Number, Tap
from dicekit.teaching.pictures import DiceRow, Sheet

Scores = dict[str, int]


def who_gets_a_point(luck: Random) -> Tap:
    turns = [rolled_kept(luck), rolled_kept(luck)]
    turns.append(_same_score(luck, max(turns, key=sum)))
    kept = dict(sorted(zip(luck.sample(NAMES, 3), turns, strict=True)))
    scores = {name: total_of(dice) for name, dice in kept.items()}
    winners = leaders(scores)
    redraw_unless(len(winners) == 2)
    missed = "gave-a-tied-point-to-one-player"
    rows = [[name, *dice] for name, dice in kept.items()]
    totals = joined(
        tr("{name} has {total}", name=name, total=total) for name, total in scores.items()
    )
    return Tap(
        tr("Add each row of kept dice. Pick everyone who gets a game point."),
        winners,
        every=True,
        pictures=[
            Sheet(
                [tr("Player"), *(tr("Roll {number}", number=number) for number in (1, 2, 3))], rows
            )
        ],
        mistakes=[
            *(
                Mistake(missed, [name], tr("{name} does. Now add the other rows too.", name=name))
                for name in winners
            ),
            Mistake("gave-everyone-a-point", list(kept), tr("Only the top score earns a point.")),
        ],
        hints=[tr("Find each total first."), tr("Look for the top total. Who has it?")],
        solution=tr(
            "{totals}. {names} tie for the top, so each gets a game point.",
            totals=totals,
            names=joined(winners),
        ),
    )


def last_die(luck: Random) -> Number:
    leader, chaser = luck.sample(NAMES, 2)
    to_beat, kept = rolled_score(luck), rolled_kept(luck)[:-1]
    enough = [face for face in FACES if total_of((*kept, face)) > to_beat]
    redraw_unless(enough and min(enough) > 1)
    need, so_far = min(enough), total_of(kept)
    return Number(
        tr(
            "{leader} scored {to_beat}. {chaser} has kept these dice, and has one more to roll. "
            "What is the lowest roll that beats {leader}?",
            leader=leader,
            to_beat=to_beat,
            chaser=chaser,
        ),
        need,
        pictures=[DiceRow(kept, chaser)],
        mistakes=[
            Mistake(
                "took-a-tie-for-a-win",
                need - 1,
                tr("That makes {to_beat}. It only ties.", to_beat=to_beat),
            ),
            Mistake(
                "gave-the-total", to_beat + 1, tr("That is the total. What must the die show?")
            ),
        ],
        hints=[
            tr("{chaser} has {so_far} so far.", chaser=chaser, so_far=so_far),
            tr("Count on from {so_far} to {total}.", so_far=so_far, total=to_beat + 1),
        ],
        solution=tr(
            "{sum} = {total}. That just beats {to_beat}.",
            sum=plus([*kept, need]),
            total=so_far + need,
            to_beat=to_beat,
        ),
    )


def who_plays_off(luck: Random) -> Tap:
    names = luck.sample(NAMES, 4)
    scores = tied_at_the_top(luck, names)
    scores[names[2]] = scores[names[0]]
    near = USUAL_TARGET - 1
    before = dict(zip(names, [near, near, luck.randrange(1, near), near], strict=True))
    winners = leaders(scores)
    playing = sorted(name for name in names if before[name] + (name in winners) == USUAL_TARGET)
    return Tap(
        tr(
            "The target is {target}. Give out the game points for this round. "
            "Then pick everyone who is in the play-off.",
            target=USUAL_TARGET,
        ),
        playing,
        every=True,
        pictures=[sheet_of({tr("Points before"): before, tr("Score now"): scores})],
        mistakes=[
            Mistake(
                "forgot-the-target", winners, tr("They all get a point. Who is at the target?")
            ),
            Mistake(
                "forgot-the-round", leaders(before), tr("They were all close. Who gets a point?")
            ),
            Mistake("put-everyone-in", names, tr("A play-off is only for those at the target.")),
        ],
        hints=[
            tr("Each top score gets one more game point."),
            tr("Who has {target} points now?", target=USUAL_TARGET),
        ],
        solution=tr(
            "{winners} each get a point. Only {names} reach {target}, so they play off.",
            winners=joined(sorted(winners)),
            names=joined(playing),
            target=USUAL_TARGET,
        ),
    )


def count_the_points(luck: Random) -> Number:
    name, other = names = luck.sample(NAMES, 2)
    rounds = [{one: rolled_score(luck) for one in names} for _ in range(USUAL_TARGET)]
    won = _rounds_won(rounds, name)
    ties = sum(len(leaders(one)) > 1 for one in rounds)
    redraw_unless(ties and 1 < len(won) < USUAL_TARGET)
    pips = sum(one[name] for one in rounds)
    return Number(
        tr("Here are the scores so far. How many game points does {name} have?", name=name),
        len(won),
        pictures=[_rounds_sheet(rounds)],
        mistakes=[
            Mistake(
                "left-out-a-tie", len(won) - ties, tr("Look for a tie. Who gets a point then?")
            ),
            Mistake("added-the-pips", pips, tr("Those are pips. A round is worth one game point.")),
        ],
        hints=[
            tr("Go round by round. Did {other} beat {name}?", other=other, name=name),
            tr("A tie gives both a point."),
        ],
        solution=sentences(
            tr("{name} has the top score in rounds {rounds}.", name=name, rounds=joined(won)),
            trn("That is {n} point.", "That is {n} points.", len(won)),
        ),
    )


def who_won(luck: Random) -> Choice:
    names = sorted(luck.sample(NAMES, 2))
    # Sorting the dice into close wins and clear wins finds an upset in a few draws.
    pairs = [sorted((rolled_score(luck), rolled_score(luck))) for _ in range(2 * SHORT_TARGET - 1)]
    redraw_unless(all(low < high for low, high in pairs))
    if luck.random() < 0.7:  # Not always, or "the fewer pips" would be a rule that works.
        pairs.sort(key=lambda pair: pair[1] - pair[0])
    winner, loser = luck.sample(names, 2)
    last, *rounds = [
        {winner: high, loser: low} if place < SHORT_TARGET else {winner: low, loser: high}
        for place, (low, high) in enumerate(pairs)
    ]
    rounds = [*luck.sample(rounds, len(rounds)), last]
    pips = {name: sum(one[name] for one in rounds) for name in names}
    is_upset = pips[loser] > pips[winner]
    redraw_unless(pips[loser] != pips[winner])
    sheet = _rounds_sheet(rounds)
    return Choice(
        tr("The target is {target} game points. Who wins this match?", target=SHORT_TARGET),
        winner,
        {name: name for name in names} | {"play-off": tr("They need a play-off")},
        pictures=[Sheet(sheet.headings, [*sheet.rows, [tr("All pips"), *pips.values()]])],
        mistakes=[
            Mistake(
                "went-by-pips",
                loser,
                tr("{loser} has more pips. But who won more rounds?", loser=loser),
            )
            if is_upset
            else Mistake(
                "miscounted-the-rounds",
                loser,
                tr("Count the rounds that {loser} won.", loser=loser),
            ),
            Mistake("called-a-play-off", "play-off", tr("Did both reach the target? Count again.")),
        ],
        hints=[tr("Find who won each round."), tr("Who won {target} rounds?", target=SHORT_TARGET)],
        solution=tr(
            "{winner} won rounds {rounds}. Game points win a match. Pips do not.",
            winner=winner,
            rounds=joined(_rounds_won(rounds, winner)),
        ),
    )


def _same_score(luck: Random, kept: Sequence[int]) -> tuple[int, ...]:
    """Other dice with the same total, so that a tie shows only once they are added."""
    turns = product(FACES, repeat=len(kept))
    others = [turn for turn in turns if sum(turn) == sum(kept) and sorted(turn) != sorted(kept)]
    redraw_unless(others)
    return luck.choice(others)


def _rounds_won(rounds: Sequence[Scores], name: str) -> list[int]:
    return [number for number, one in enumerate(rounds, 1) if name in leaders(one)]


def _rounds_sheet(rounds: Sequence[Scores]) -> Sheet:
    names = sorted(rounds[0])
    rows = [[number, *(one[name] for name in names)] for number, one in enumerate(rounds, 1)]
    return Sheet([tr("Round"), *names], rows)

"""Quarrels at the table. Each player makes a claim, and the learner says who is right."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from dicekit.boston.rules import USUAL_TARGET, clockwise, leaders
from dicekit.course.shared.making import in_any_order
from dicekit.course.shared.talking import Coached
from dicekit.course.shared.words import NAMES
from dicekit.course.win_the_match.scenes import sheet_of, tied_at_the_top
from dicekit.language import joined, tr
from dicekit.teaching import Choice, Mistake
from dicekit.teaching.pictures import DiceRow, Picture
from dicekit.teaching.questions import drawn


def _quarrel(
    luck: Random, text: str, picture: Picture, right: str, wrong: dict[str, str], rule: str
) -> Choice:
    """A claim's id is its place as it is written here, from 0 for the right one."""
    claims = in_any_order(luck, {str(at): claim for at, claim in enumerate([right, *wrong])})
    mistakes = [Mistake("wrong-call", str(at), reply) for at, reply in enumerate(wrong.values(), 1)]
    return Choice(text, "0", claims, pictures=[picture], mistakes=mistakes, solution=rule)


def _start_dice(rolls: dict[str, int]) -> DiceRow:
    names: Sequence[str] = sorted(rolls)
    return DiceRow([rolls[name] for name in names], captions=names)


def tie_for_the_start(luck: Random) -> Choice:
    names, high = luck.sample(NAMES, 3), luck.randint(3, 6)
    rolls = dict(zip(names, [high, high, luck.randrange(1, high)], strict=True))
    tied = sorted(leaders(rolls))
    return _quarrel(
        luck,
        tr("They roll to see who starts."),
        _start_dice(rolls),
        tr("Only {names} roll again.", names=joined(tied)),
        {
            tr("{name} got {high} first, so {name} starts.", name=tied[0], high=high): tr(
                "Rolling first does not count."
            ),
            tr("We all roll again."): tr(
                "{name} was beaten. Should {name} get a new try?", name=names[2]
            ),
        },
        tr("A tie for the start? Only those who tied roll again."),
    )


def who_goes_next(luck: Random) -> Choice:
    seats = sorted(luck.sample(NAMES, 4))
    starter, after, across, before = clockwise(seats, luck.choice(seats[:-1]))
    faces = sorted(luck.sample(range(1, 7), 4), reverse=True)
    return _quarrel(
        luck,
        tr("They sit in this order, clockwise. {starter} starts. Who goes next?", starter=starter),
        _start_dice(dict(zip([starter, across, before, after], faces, strict=True))),
        tr("{name} goes next.", name=after),
        {
            tr("{name} goes next.", name=across): tr(
                "The dice only pick who starts. Then the seats decide."
            ),
            tr("{name} goes next.", name=before): tr(
                "That is the wrong way round. Go the way you read."
            ),
        },
        tr("After the starter, play goes clockwise round the table."),
    )


def tied_round(luck: Random) -> Choice:
    scores = tied_at_the_top(luck, luck.sample(NAMES, 3))
    tied = joined(sorted(leaders(scores)))
    return _quarrel(
        luck,
        tr("The round is over. What about the game point?"),
        sheet_of({tr("Score"): scores}),
        tr("{names} get one each.", names=tied),
        {
            tr("Nobody gets one."): tr("Did anyone beat them? A top score always earns a point."),
            tr("{names} must roll again.", names=tied): tr(
                "That is the rule for who starts. A round is not the same."
            ),
        },
        tr("A tied round? Each top score wins a game point."),
    )


def both_at_the_target(luck: Random) -> Choice:
    first, second, third = names = luck.sample(NAMES, 3)
    points = dict(zip(names, [USUAL_TARGET, USUAL_TARGET, USUAL_TARGET - 1], strict=True))
    return _quarrel(
        luck,
        tr("The target is {target}. A round has just ended.", target=USUAL_TARGET),
        sheet_of({tr("Game points"): points}),
        tr("Only {names} play one more round.", names=joined(sorted(leaders(points)))),
        {
            tr("{names} both win.", names=joined(sorted([first, second]))): tr(
                "A match has just one winner."
            ),
            tr("We all play one more round."): tr("Has {name} reached the target?", name=third),
        },
        tr("At the target together? Only those players have a play-off."),
    )


def tied_play_off(luck: Random) -> Choice:
    names = luck.sample(NAMES, 3)
    scores = tied_at_the_top(luck, names)
    tied = joined(sorted(leaders(scores)))
    return _quarrel(
        luck,
        tr("All three reached the target. This is their play-off."),
        sheet_of({tr("Score"): scores}),
        tr("Only {names} play again.", names=tied),
        {
            tr("{names} share the win.", names=tied): tr("A match has just one winner, even now."),
            tr("We all play again."): tr(
                "{name} lost this play-off. Is {name} still in?", name=names[2]
            ),
        },
        tr("A tied play-off? Those still tied play again."),
    )


CASES: Sequence[Callable[[Random], Choice]] = (
    tie_for_the_start,
    who_goes_next,
    tied_round,
    both_at_the_target,
    tied_play_off,
)


@dataclass
class Referee(Coached):
    number: int = 0
    is_settled: bool = False
    sittings: int = 0

    def case(self, number: int) -> Choice:
        return drawn(CASES[number], self.seed + self.sittings * len(CASES) + number)

    @property
    def rule_book(self) -> list[str]:
        return [self.case(number).solution for number in range(self.number + self.is_settled)]

    def rule(self, claim: str) -> bool:
        case = self.case(self.number)
        verdict = case.check(case.words_for([claim]))
        if self.is_settled or not verdict.counts:
            return False
        self.is_settled = verdict.right
        return self.praise(case.solution) if verdict.right else self.correct(verdict.message)

    def next_case(self) -> bool:
        if not self.is_settled:
            return False
        again, self.number = divmod(self.number + 1, len(CASES))
        self.sittings, self.is_settled = self.sittings + again, False
        self.say()
        return True

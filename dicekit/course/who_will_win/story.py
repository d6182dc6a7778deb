"""The story of the learner's own match: its chances after every turn."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from dicekit.boston import Match
from dicekit.boston.events import Rolled, Scored
from dicekit.chance.spelling import percent_text
from dicekit.course.shared.talking import Talking
from dicekit.game.players import called
from dicekit.language import sentences, tr
from dicekit.teaching import judge

# The story is told again after every roll, so a big match would slow the game.
MOST_PLAYERS, HIGHEST_TARGET = 4, 10
NEAR_ENOUGH = 0.002  # the chart's table is rounded


class Story(NamedTuple):
    """`moments` has the chances at the start, and then after each of `turns`."""

    moments: list[dict[str, float]]
    turns: list[Scored]
    winner: str | None
    seed: int

    @property
    def key(self) -> str:
        """It tells one match from another, even after Undo and other real dice."""
        return " ".join(map(str, [self.seed, *(turn.score for turn in self.turns)]))

    @property
    def swings(self) -> list[float]:
        pairs = pairwise(self.moments)
        return [max(abs(now[name] - before[name]) for name in now) for before, now in pairs]

    def told(self, turn: int) -> str:
        """A turn in words. With three players or more, it may move a rival's chance most."""
        scored, (before, now) = self.turns[turn - 1], self.moments[turn - 1 : turn + 1]
        moves = {name: abs(now[name] - before[name]) for name in now}

        def went(name: str) -> dict[str, str]:
            return {
                "player": called(name),
                "before": percent_text(before[name]),
                "after": percent_text(now[name]),
            }

        told = tr(
            "In turn {turn}, {player} scored {score} and went from {before} to {after}.",
            turn=turn,
            score=scored.score,
            **went(scored.player),
        )
        rival = max(moves, key=moves.__getitem__)
        if moves[rival] > moves[scored.player] + NEAR_ENOUGH:
            return sentences(told, tr("{player} went from {before} to {after}.", **went(rival)))
        return told


def story_of(match: Match) -> Story:
    if len(match.players) > MOST_PLAYERS or match.target > HIGHEST_TARGET:
        raise ValueError(
            tr(
                "A story is drawn for up to {players} players and a target of {target}.",
                players=MOST_PLAYERS,
                target=HIGHEST_TARGET,
            )
        )
    replay = Match(match.players, match.rules, target=match.target, seed=match.seed)
    story = Story([replay.chances()], [], match.winner, match.seed)
    for rolled in (event for event in match.events if isinstance(event, Rolled)):
        for event in replay.roll(*rolled.faces):
            if isinstance(event, Scored):
                story.turns.append(event)
                story.moments.append(replay.chances())
    return story


@dataclass
class TurningPoint(Talking):
    """`about` is the key of the story that the reply is about."""

    about: str = ""

    def guess(self, story: Story, typed: str) -> None:
        if not story.winner:
            return
        self.about, swings = story.key, story.swings
        turns = range(1, len(swings) + 1)
        turn = next((turn for turn in turns if judge(typed, turn).right), None)
        if turn is None:
            self.say(tr("Type the number of a turn, from 1 to {last}.", last=len(swings)))
            return
        told = story.told(turn)
        if swings[turn - 1] >= max(swings) - NEAR_ENOUGH:
            lowest = percent_text(min(moment[story.winner] for moment in story.moments))
            self.say(
                sentences(
                    tr("Yes."), told, tr("The winner's lowest chance was {lowest}.", lowest=lowest)
                ),
                "yes",
            )
        else:
            self.say(sentences(told, tr("Look for the end of a steeper step.")), "no")

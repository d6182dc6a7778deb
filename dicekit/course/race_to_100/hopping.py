"""A frog on a number line, which jumps where the child taps."""

from dataclasses import dataclass, field

from dicekit.course.race_to_100.tens import TEN, sizes
from dicekit.course.shared.talking import Coached
from dicekit.course.shared.words import plus
from dicekit.language import figures, in_english, sentences, tr

REACH = 20  # how far the pond goes on from the frog's start, which is more than any score


def pads_from(start: int) -> range:
    return range(start, start + REACH + 1)


def pad_tapped(start: int, tapped: str) -> int | None:
    return {str(pad): pad for pad in pads_from(start)}.get(tapped)


@dataclass
class Hopping(Coached):
    """`stops` are the numbers that the frog has landed on since its start."""

    stops: list[int] = field(default_factory=list)

    def _hop(self, start: int, pad: int) -> None:
        """A tap behind the frog takes back the jumps that went past it."""
        kept = [stop for stop in self.stops if stop < pad]
        if pad - max([start, *kept]) > TEN:
            self.correct(tr("Too far! One jump can be {ten} at most.", ten=TEN))
            return
        self.stops = [*kept, pad] if pad > start else []
        self.say()

    def _has_jumped(self, start: int, score: int) -> bool:
        """Check where the frog has stopped, and say how it went."""
        jumps = sizes(start, self.stops)
        if not jumps:
            self.say(tr("Tap a number to jump there."))
            return False
        if sum(jumps) == score:
            return self.praise(
                tr(
                    "Yes! {start} + {score} = {total}.",
                    start=start,
                    score=score,
                    total=start + score,
                )
            )
        so_far = figures(f"{in_english(plus(jumps))} = {sum(jumps)}" if jumps[1:] else jumps[0])
        mend = tr("Jump on!") if sum(jumps) < score else tr("Tap a number to go back.")
        return self.correct(
            sentences(
                tr("You jumped {so_far}. The score is {score}.", so_far=so_far, score=score), mend
            )
        )

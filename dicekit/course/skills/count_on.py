"""Counting on from a number, and finding how many more are needed."""

from random import Random

from dicekit.course.shared.making import distinct
from dicekit.course.shared.words import NAMES, count_to
from dicekit.course.skills.forms import Form, number, told
from dicekit.curriculum.skill import Skill
from dicekit.teaching import Mistake, Number, Tap
from dicekit.teaching.pictures import DiceRow, Track

ONE_DIE = (
    "{name} has {start} points. Count on for each pip. How many points now?",
    "{name} has {start} shells, and gets one more for each pip. How many shells now?",
)
TWO_DICE = (
    "{name} has {start} points. Count on for both dice. How many points now?",
    "{name} is on step {start}. Go up for both dice. Which step is {name} on now?",
)
GAPS = (
    "{name} has {start} points, and needs {end} to win. How many more points?",
    "{name} was on step {start}, and went up to step {end}. How many steps up was that?",
)


def _slips(start: int, dice: list[int]) -> list[Mistake]:
    end = start + sum(dice)
    left_out = [
        Mistake("left-a-die-out", end - die, f"Did you leave out a {die}? Use both dice.")
        for die in dice
        if len(dice) > 1
    ]
    return [
        *left_out,
        Mistake("counted-the-start", end - 1, f"Do not count {start} again. Go on from it."),
        Mistake("one-too-many", end + 1, "So close! Count each pip just once."),
        Mistake("did-not-move", start, "That is where you start. Now count on."),
    ]


def _hints(start: int) -> list[str]:
    return [f"Say {start}. Then say one more for each pip.", f"Say {start + 1} for the first pip."]


def _working(start: int, dice: list[int]) -> str:
    steps = [f"Start at {start}."]
    for die in dice:
        steps.append(f"Count on {die}: {count_to(start + die, start + 1)}.")
        start += die
    return " ".join([*steps, f"You end at {start}."])


def _roll(luck: Random, dice: int) -> tuple[int, list[int]]:
    """A start and a roll that stay within 20."""
    roll = [luck.randint(2, 4) for _ in range(dice)]
    return luck.randint(3, 19 - 4 * dice), roll


def _sail(luck: Random, dice: int) -> Tap:
    start, roll = _roll(luck, dice)
    end = start + sum(roll)
    return Tap(
        "Sail one square for each pip. Pick the square where the boat stops.",
        [end],
        pictures=[DiceRow(roll), Track(start, start + 4 * dice + 1, {"Red": start})],
        mistakes=distinct(end, _slips(start, roll)),
        hints=_hints(start),
        solution=_working(start, roll),
    )


def _add_on(luck: Random, story: str, dice: int) -> Number:
    start, roll = _roll(luck, dice)
    return number(
        story.format(name=luck.choice(NAMES), start=start),
        start + sum(roll),
        *_slips(start, roll),
        pictures=[DiceRow(roll)],
        hints=_hints(start),
        solution=_working(start, roll),
    )


def one_die(luck: Random, story: str) -> Number:
    return _add_on(luck, story, 1)


def two_dice(luck: Random, story: str) -> Number:
    return _add_on(luck, story, 2)


def _gap(text: str, track: Track) -> Number:
    start, end = track.first, track.last
    gap = end - start
    return number(
        text,
        gap,
        Mistake("counted-the-start", gap + 1, f"Do not count {start}. Go on from it."),
        Mistake("left-out-the-last-hop", gap - 1, f"That gets to {end - 1}. Go all the way."),
        Mistake("gave-the-end", end, f"{end} is where you end. How many hops get you there?"),
        pictures=[track],
        hints=[f"Start at {start}. Hop to the end.", "Put up one finger for each hop."],
        solution=f"Start at {start}. Count on: {count_to(end, start + 1)}. That is {gap} hops.",
    )


def roll_for_home(luck: Random) -> Number:
    start = luck.randint(6, 14)
    track = Track(start, start + luck.randint(3, 6), {"Red": start})
    return _gap(f"The boat must land on {track.last}. What roll does it need?", track)


def how_many_more(luck: Random, story: str) -> Number:
    start = luck.randint(5, 12)
    end = start + luck.randint(3, 8)
    return _gap(story.format(name=luck.choice(NAMES), start=start, end=end), Track(start, end))


COUNT_ON = Skill(
    "count-on",
    "Count on",
    lesson="03-set-sail",
    ages=(6, 8),
    standards=("K.CC.A.2", "1.OA.C.5"),
    forms=(
        Form(*told(_sail, [1]), *told(one_die, ONE_DIE)),
        Form(*told(_sail, [2]), *told(two_dice, TWO_DICE)),
        Form(roll_for_home, *told(how_many_more, GAPS)),
    ),
    mistakes={
        "counted-the-start": "counted the start",
        "did-not-move": "did not move",
        "gave-the-end": "gave the end, not the gap",
        "left-a-die-out": "left a die out",
        "left-out-the-last-hop": "left out the last hop",
        "one-too-many": "one too many",
    },
)

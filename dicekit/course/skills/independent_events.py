"""Combining independent events: multiply along a tree's paths, and add the paths."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.writing import decimal
from dicekit.curriculum.skill import Skill
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Tree


class Story(NamedTuple):
    setting: str
    first: tuple[str, str]
    second: tuple[str, str]
    both: str
    one: str
    back: str


STORIES = (
    Story(
        "Ana takes a bus and then a train. Their delays are independent.",
        ("bus late", "bus on time"),
        ("train late", "train on time"),
        "What is the probability that both are late?",
        "What is the probability that exactly one of them is late?",
        "The bus is late with probability {}. The probability that at least one is late is {}. "
        "What is the probability that the train is late?",
    ),
    Story(
        "Ben and Kim each take one penalty. Their results are independent.",
        ("Ben scores", "Ben misses"),
        ("Kim scores", "Kim misses"),
        "What is the probability that both score?",
        "What is the probability that exactly one of them scores?",
        "Ben scores with probability {}. The probability that at least one of them scores is {}. "
        "What is the probability that Kim scores?",
    ),
    Story(
        "You spin a big spinner and a small one. Their results are independent.",
        ("big is red", "big is blue"),
        ("small is red", "small is blue"),
        "What is the probability that both give red?",
        "What is the probability that exactly one of them gives red?",
        "The big one gives red with probability {}. The probability of at least one red is {}. "
        "What is the probability that the small one gives red?",
    ),
)


def _chances(luck: Random) -> tuple[Fraction, Fraction]:
    a, b = luck.sample([1, 2, 3, 4, 6, 7, 8, 9], 2)
    return Fraction(a, 10), Fraction(b, 10)


def _tree(story: Story, a: Fraction, b: Fraction) -> list[Tree]:
    onward = {story.second[0]: b, story.second[1]: 1 - b}
    return [Tree({story.first[0]: (a, onward), story.first[1]: (1 - a, onward)})]


def both(luck: Random, story: Story) -> Number:
    a, b = _chances(luck)
    return number(
        f"{story.setting} {story.both}",
        a * b,
        Mistake("added-the-chances", a + b, "Both must happen, so multiply."),
        Mistake("used-one-stage", b, "That is the second branch alone. Use the whole path."),
        Mistake(
            "took-paths-as-equally-likely",
            Fraction(1, 4),
            "There are four paths, but they are not equally likely.",
        ),
        pictures=_tree(story, a, b),
        hints=["Find the path on which both happen.", "Multiply the probabilities along it."],
        solution=f"The events are independent, so multiply: {a} × {b} = {a * b}.",
    )


def exactly_one(luck: Random, story: Story) -> Number:
    a, b = _chances(luck)
    paths = a * (1 - b), (1 - a) * b
    return number(
        f"{story.setting} {story.one}",
        sum(paths),
        *(Mistake("counted-one-path", p, "That is one path. Another fits too.") for p in paths),
        Mistake("counted-both-too", sum(paths) + a * b, "That includes the path with both."),
        Mistake("added-the-chances", a + b, "Multiply along each path first. Then add the paths."),
        Mistake(
            "took-paths-as-equally-likely",
            Fraction(1, 2),
            "Two of the four paths fit, but the paths are not equally likely.",
        ),
        pictures=_tree(story, a, b),
        hints=["Two paths have exactly one.", "Multiply along each path, and add the results."],
        solution=f"The two paths give {a} × {1 - b} = {paths[0]} and {1 - a} × {b} = {paths[1]}. "
        f"They cannot both happen, so add them to get {sum(paths)}.",
    )


def work_back(luck: Random, story: Story) -> Number:
    a, b = _chances(luck)
    neither = (1 - a) * (1 - b)
    either = 1 - neither
    return number(
        f"{story.setting} {story.back.format(decimal(a), decimal(either))}",
        b,
        Mistake(
            "chances-added-that-overlap",
            either - a,
            "That is the chance that only the second happens. Both can happen too.",
        ),
        Mistake("found-the-opposite", 1 - b, "That is the chance that the second does not happen."),
        Mistake("did-one-step-of-two", neither, "That is the chance of neither. Keep going."),
        hints=["Find the probability that neither happens.", "That is a product of two chances."],
        solution=f"P(neither) = 1 − {decimal(either)} = {decimal(neither)}. The first fails with "
        f"probability {decimal(1 - a)}, so the second fails with probability {decimal(neither)} ÷ "
        f"{decimal(1 - a)} = {decimal(1 - b)}. It happens with probability {decimal(b)}.",
    )


INDEPENDENT_EVENTS = Skill(
    "independent-events",
    "Combine independent events",
    lesson="16-dice-from-a-bag",
    ages=(13, 17),
    standards=("HSS-CP.A.2", "P8"),
    forms=(
        Form(*told(both, STORIES)),
        Form(*told(exactly_one, STORIES)),
        Form(*told(work_back, STORIES)),
    ),
    mistakes={
        "added-the-chances": "added the chances",
        "chances-added-that-overlap": "chances added that overlap",
        "counted-both-too": "counted both as exactly one",
        "counted-one-path": "counted one path",
        "did-one-step-of-two": "did one step of two",
        "found-the-opposite": "found the opposite",
        "took-paths-as-equally-likely": "took paths as equally likely",
        "used-one-stage": "used one stage only",
    },
)

"""Combining independent events: multiply along a tree's paths, and add the paths."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from dicekit.course.skills.forms import Form, Wording, number, told
from dicekit.course.skills.writing import decimal, sum_text
from dicekit.curriculum.skill import Skill
from dicekit.language import figures, sentences, tr
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Tree


class Story(NamedTuple):
    setting: str
    first: tuple[str, str]
    second: tuple[str, str]
    both: str
    one: str
    back: Wording


STORIES = (
    Story(
        tr("Ana takes a bus and then a train. Their delays are independent."),
        (tr("bus late"), tr("bus on time")),
        (tr("train late"), tr("train on time")),
        tr("What is the probability that both are late?"),
        tr("What is the probability that exactly one of them is late?"),
        lambda first, either: tr(
            "The bus is late with probability {first}. The probability that at least one is late "
            "is {either}. What is the probability that the train is late?",
            first=first,
            either=either,
        ),
    ),
    Story(
        tr("Ben and Kim each take one penalty. Their results are independent."),
        (tr("Ben scores"), tr("Ben misses")),
        (tr("Kim scores"), tr("Kim misses")),
        tr("What is the probability that both score?"),
        tr("What is the probability that exactly one of them scores?"),
        lambda first, either: tr(
            "Ben scores with probability {first}. The probability that at least one of them scores "
            "is {either}. What is the probability that Kim scores?",
            first=first,
            either=either,
        ),
    ),
    Story(
        tr("You spin a big spinner and a small one. Their results are independent."),
        (tr("big is red"), tr("big is blue")),
        (tr("small is red"), tr("small is blue")),
        tr("What is the probability that both give red?"),
        tr("What is the probability that exactly one of them gives red?"),
        lambda first, either: tr(
            "The big one gives red with probability {first}. The probability of at least one red "
            "is {either}. What is the probability that the small one gives red?",
            first=first,
            either=either,
        ),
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
        sentences(story.setting, story.both),
        a * b,
        Mistake("added-the-chances", a + b, tr("Both must happen, so multiply.")),
        Mistake("used-one-stage", b, tr("That is the second branch alone. Use the whole path.")),
        Mistake(
            "took-paths-as-equally-likely",
            Fraction(1, 4),
            tr("There are four paths, but they are not equally likely."),
        ),
        pictures=_tree(story, a, b),
        hints=[
            tr("Find the path on which both happen."),
            tr("Multiply the probabilities along it."),
        ],
        solution=tr(
            "The events are independent, so multiply: {sum}.", sum=figures(f"{a} × {b} = {a * b}")
        ),
    )


def exactly_one(luck: Random, story: Story) -> Number:
    a, b = _chances(luck)
    paths = a * (1 - b), (1 - a) * b
    return number(
        sentences(story.setting, story.one),
        sum(paths),
        *(Mistake("counted-one-path", p, tr("That is one path. Another fits too.")) for p in paths),
        Mistake("counted-both-too", sum(paths) + a * b, tr("That includes the path with both.")),
        Mistake(
            "added-the-chances", a + b, tr("Multiply along each path first. Then add the paths.")
        ),
        Mistake(
            "took-paths-as-equally-likely",
            Fraction(1, 2),
            tr("Two of the four paths fit, but the paths are not equally likely."),
        ),
        pictures=_tree(story, a, b),
        hints=[
            tr("Two paths have exactly one."),
            tr("Multiply along each path, and add the results."),
        ],
        solution=tr(
            "The two paths give {sum} and {next_sum}. "
            "They cannot both happen, so add them to get {total}.",
            sum=figures(f"{a} × {1 - b} = {paths[0]}"),
            next_sum=figures(f"{1 - a} × {b} = {paths[1]}"),
            total=sum(paths),
        ),
    )


def work_back(luck: Random, story: Story) -> Number:
    a, b = _chances(luck)
    neither = (1 - a) * (1 - b)
    either = 1 - neither
    return number(
        sentences(story.setting, story.back(decimal(a), decimal(either))),
        b,
        Mistake(
            "chances-added-that-overlap",
            either - a,
            tr("That is the chance that only the second happens. Both can happen too."),
        ),
        Mistake(
            "found-the-opposite", 1 - b, tr("That is the chance that the second does not happen.")
        ),
        Mistake("did-one-step-of-two", neither, tr("That is the chance of neither. Keep going.")),
        hints=[
            tr("Find the probability that neither happens."),
            tr("That is a product of two chances."),
        ],
        solution=tr(
            "P(neither) = {sum}. The first fails with probability {first}, so the second fails "
            "with probability {next_sum}. It happens with probability {second}.",
            sum=sum_text("1 −", decimal(either), "=", decimal(neither)),
            first=decimal(1 - a),
            next_sum=sum_text(decimal(neither), "÷", decimal(1 - a), "=", decimal(1 - b)),
            second=decimal(b),
        ),
    )


INDEPENDENT_EVENTS = Skill(
    "independent-events",
    tr("Combine independent events"),
    lesson="16-dice-from-a-bag",
    ages=(13, 17),
    standards=("HSS-CP.A.2", "P8"),
    forms=(
        Form(*told(both, STORIES)),
        Form(*told(exactly_one, STORIES)),
        Form(*told(work_back, STORIES)),
    ),
    mistakes={
        "added-the-chances": tr("added the chances"),
        "chances-added-that-overlap": tr("chances added that overlap"),
        "counted-both-too": tr("counted both as exactly one"),
        "counted-one-path": tr("counted one path"),
        "did-one-step-of-two": tr("did one step of two"),
        "found-the-opposite": tr("found the opposite"),
        "took-paths-as-equally-likely": tr("took paths as equally likely"),
        "used-one-stage": tr("used one stage only"),
    },
)

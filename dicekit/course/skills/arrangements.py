"""Permutations and combinations, and the probabilities that they give."""

from fractions import Fraction
from math import comb, factorial, perm
from random import Random

from dicekit.course.shared.words import times
from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.writing import over
from dicekit.curriculum.skill import Skill
from dicekit.teaching import Mistake, Number

# Each story says whether the order matters.
WAYS = (
    (
        "A race has {} runners, and no ties. In how many ways can the first {} places be filled?",
        True,
    ),
    ("A keypad has {} keys. How many codes are {} presses long, with no key used twice?", True),
    ("A club has {} members. How many different teams of {} can it pick?", False),
    ("A pizza shop has {} toppings. In how many ways can you choose {} different ones?", False),
)
GROUPS = (
    (
        "A bag has {} red dice and {} blue dice. You grab {} at random. "
        "What is the probability that exactly 2 of them are red?"
    ),
    (
        "A club has {} juniors and {} seniors. A team of {} is picked at random. "
        "What is the probability that it has exactly 2 juniors?"
    ),
    (
        "A pile has {} hearts and {} spades. You are dealt {} of them at random. "
        "What is the probability that you get exactly 2 hearts?"
    ),
)
DRAWS = (
    (
        (
            "The {} runners in a race finish in a random order. You guess the first {}, in order. "
            "What is the probability that you are right?"
        ),
        True,
    ),
    (
        (
            "A lock has {} buttons. Its code is {} different ones, in a random order. "
            "What is the probability that one guess opens it?"
        ),
        True,
    ),
    (
        (
            "A hat has {} numbers, and {} are drawn at random. You win if you named them all, "
            "in any order. What is the probability that one guess wins?"
        ),
        False,
    ),
    (
        (
            "A shelf has {} books, and a friend takes {} at random. "
            "What is the probability that you can guess which, in one try?"
        ),
        False,
    ),
)
PATHS = (
    (
        "Each turn brings a storm with probability {}, independently. "
        "What is the probability that {} turns bring exactly 2 storms?"
    ),
    (
        "You guess each question of a quiz, and are right with probability {}. "
        "What is the probability that {} guesses give exactly 2 right answers?"
    ),
)


def _ways(size: int, picks: int, in_order: bool) -> tuple[int, list[tuple[str, int, str]], str]:
    """The number of ways, the wrong numbers with their ids and replies, and the working."""
    lists, sets = perm(size, picks), comb(size, picks)
    slips = [
        ("order-ignored", sets, "Here a different order is a different result.")
        if in_order
        else ("counted-each-order", lists, "Here the order does not matter. Count each set once."),
        ("put-it-back", size**picks, "None can be used twice, so the choices go down each time."),
        (
            "multiplied-the-two-numbers",
            size * picks,
            "Count the choices for each pick, and multiply those.",
        ),
    ]
    working = f"In order, there are {times(range(size, size - picks, -1))} = {lists:,} ways."
    if not in_order:
        orders = factorial(picks)
        working += (
            f" Each set comes in {orders} orders, so there are {lists:,} ÷ {orders} = {sets}."
        )
    return lists if in_order else sets, slips, working


def how_many(luck: Random, story: tuple[str, bool]) -> Number:
    text, in_order = story
    size, picks = luck.randint(5, 12), luck.randint(2, 4)
    ways, slips, working = _ways(size, picks, in_order)
    return number(
        text.format(size, picks),
        ways,
        *(Mistake(*slip) for slip in slips),
        hints=["Count the choices for each pick in turn.", "Does the order matter?"],
        solution=working,
    )


def one_guess(luck: Random, story: tuple[str, bool]) -> Number:
    text, in_order = story
    size, picks = luck.randint(5, 10), luck.randint(2, 4)
    ways, slips, working = _ways(size, picks, in_order)
    return number(
        text.format(size, picks),
        Fraction(1, ways),
        *(Mistake(id_, Fraction(1, wrong), reply) for id_, wrong, reply in slips),
        Mistake("gave-the-count", ways, "That is the number of ways. One of them is right."),
        hints=["Count the equally likely results.", "Does the order matter?"],
        solution=f"{working} Just one is right, so the probability is 1/{ways}.",
    )


def from_two_groups(luck: Random, story: str) -> Number:
    ways, rest, picks = luck.randint(3, 6), luck.randint(3, 6), luck.randint(3, 4)
    size, others, orders = ways + rest, picks - 2, comb(picks, 2)
    fit, every = comb(ways, 2) * comb(rest, others), comb(size, picks)
    share = Fraction(ways, size)
    return number(
        story.format(ways, rest, picks),
        Fraction(fit, every),
        Mistake(
            "counted-one-path",
            Fraction(fit, every * orders),
            f"That is just one of the {orders} orders.",
        ),
        Mistake(
            "put-it-back",
            orders * share**2 * (1 - share) ** others,
            "That would be right if each were put back.",
        ),
        Mistake(
            "added-the-ways",
            Fraction(comb(ways, 2) + comb(rest, others), every),
            "Each choice from one group goes with each from the other. Multiply them.",
        ),
        hints=[f"Count the ways to choose {picks} of {size}.", "Then choose from each group."],
        solution=f"There are C({size}, {picks}) = {every} equally likely choices. Those that fit "
        f"number C({ways}, 2) × C({rest}, {others}) = {fit}. "
        f"The probability is {over(fit, every)}.",
    )


def along_paths(luck: Random, story: str) -> Number:
    chance, tries = Fraction(1, luck.randint(3, 6)), luck.randint(4, 5)
    paths, path = comb(tries, 2), chance**2 * (1 - chance) ** (tries - 2)
    return number(
        story.format(chance, tries),
        paths * path,
        Mistake("counted-one-path", path, "That is one path. Which 2 tries could they be?"),
        Mistake("left-out-the-misses", paths * chance**2, f"The other {tries - 2} must miss."),
        Mistake("counted-each-order", 2 * paths * path, "You counted each pair of tries twice."),
        hints=["Find the probability of one path that fits.", f"Choose 2 of the {tries} tries."],
        solution=f"There are C({tries}, 2) = {paths} paths. Each has probability "
        f"{times([chance] * 2 + [1 - chance] * (tries - 2))} = {path}. Together they make "
        f"{paths * path}.",
    )


ARRANGEMENTS = Skill(
    "arrangements",
    "Use permutations and combinations",
    lesson="17-how-many-storms",
    ages=(15, 18),
    standards=("HSS-CP.B.9",),
    forms=(
        Form(*told(how_many, WAYS)),
        Form(*told(one_guess, DRAWS)),
        Form(*told(from_two_groups, GROUPS), *told(along_paths, PATHS)),
    ),
    mistakes={
        "added-the-ways": "added the ways",
        "counted-each-order": "used permutations for combinations",
        "counted-one-path": "counted one path",
        "gave-the-count": "gave the count",
        "left-out-the-misses": "left out the misses",
        "multiplied-the-two-numbers": "multiplied the two numbers",
        "order-ignored": "order ignored",
        "put-it-back": "put it back",
    },
)

"""Permutations and combinations, and the probabilities that they give."""

from fractions import Fraction
from math import comb, factorial, perm
from random import Random

from dicekit.course.shared.words import times
from dicekit.course.skills.forms import Form, Wording, number, told
from dicekit.course.skills.writing import over, sum_text
from dicekit.curriculum.skill import Skill
from dicekit.language import figures, sentences, tr, trn
from dicekit.teaching import Mistake, Number

# Each story says whether the order matters.
WAYS = (
    (
        lambda size, picks: sentences(
            trn(
                "A race has {n} runner, and no ties.", "A race has {n} runners, and no ties.", size
            ),
            trn(
                "In how many ways can the first {n} place be filled?",
                "In how many ways can the first {n} places be filled?",
                picks,
            ),
        ),
        True,
    ),
    (
        lambda size, picks: sentences(
            trn("A keypad has {n} key.", "A keypad has {n} keys.", size),
            trn(
                "How many codes are {n} press long, with no key used twice?",
                "How many codes are {n} presses long, with no key used twice?",
                picks,
            ),
        ),
        True,
    ),
    (
        lambda size, picks: trn(
            "A club has {n} member. How many different teams of {picks} can it pick?",
            "A club has {n} members. How many different teams of {picks} can it pick?",
            size,
            picks=picks,
        ),
        False,
    ),
    (
        lambda size, picks: trn(
            "A pizza shop has {n} topping. In how many ways can you choose {picks} different ones?",
            "A pizza shop has {n} toppings. "
            "In how many ways can you choose {picks} different ones?",
            size,
            picks=picks,
        ),
        False,
    ),
)
GROUPS = (
    lambda ways, rest, picks: sentences(
        trn(
            "A bag has {n} red die and {rest}.",
            "A bag has {n} red dice and {rest}.",
            ways,
            rest=trn("{n} blue die", "{n} blue dice", rest),
        ),
        tr(
            "You grab {picks} at random. What is the probability that exactly 2 of them are red?",
            picks=picks,
        ),
    ),
    lambda ways, rest, picks: sentences(
        trn(
            "A club has {n} junior and {rest}.",
            "A club has {n} juniors and {rest}.",
            ways,
            rest=trn("{n} senior", "{n} seniors", rest),
        ),
        tr(
            "A team of {picks} is picked at random. "
            "What is the probability that it has exactly 2 juniors?",
            picks=picks,
        ),
    ),
    lambda ways, rest, picks: sentences(
        trn(
            "A pile has {n} heart and {rest}.",
            "A pile has {n} hearts and {rest}.",
            ways,
            rest=trn("{n} spade", "{n} spades", rest),
        ),
        tr(
            "You are dealt {picks} of them at random. "
            "What is the probability that you get exactly 2 hearts?",
            picks=picks,
        ),
    ),
)
DRAWS = (
    (
        lambda size, picks: sentences(
            trn(
                "The {n} runner in a race finishes in a random order.",
                "The {n} runners in a race finish in a random order.",
                size,
            ),
            tr(
                "You guess the first {picks}, in order. "
                "What is the probability that you are right?",
                picks=picks,
            ),
        ),
        True,
    ),
    (
        lambda size, picks: sentences(
            trn("A lock has {n} button.", "A lock has {n} buttons.", size),
            tr(
                "Its code is {picks} different ones, in a random order. "
                "What is the probability that one guess opens it?",
                picks=picks,
            ),
        ),
        True,
    ),
    (
        lambda size, picks: sentences(
            trn(
                "A hat has {n} number, and {picks} are drawn at random.",
                "A hat has {n} numbers, and {picks} are drawn at random.",
                size,
                picks=picks,
            ),
            tr(
                "You win if you named them all, in any order. "
                "What is the probability that one guess wins?"
            ),
        ),
        False,
    ),
    (
        lambda size, picks: trn(
            "A shelf has {n} book, and a friend takes {picks} at random. "
            "What is the probability that you can guess which, in one try?",
            "A shelf has {n} books, and a friend takes {picks} at random. "
            "What is the probability that you can guess which, in one try?",
            size,
            picks=picks,
        ),
        False,
    ),
)
PATHS = (
    lambda chance, tries: sentences(
        tr("Each turn brings a storm with probability {chance}, independently.", chance=chance),
        trn(
            "What is the probability that {n} turn brings exactly 2 storms?",
            "What is the probability that {n} turns bring exactly 2 storms?",
            tries,
        ),
    ),
    lambda chance, tries: sentences(
        tr(
            "You guess each question of a quiz, and are right with probability {chance}.",
            chance=chance,
        ),
        trn(
            "What is the probability that {n} guess gives exactly 2 right answers?",
            "What is the probability that {n} guesses give exactly 2 right answers?",
            tries,
        ),
    ),
)


def _ways(size: int, picks: int, in_order: bool) -> tuple[int, list[tuple[str, int, str]], str]:
    """The number of ways, the wrong numbers with their ids and replies, and the working."""
    lists, sets = perm(size, picks), comb(size, picks)
    slips = [
        ("order-ignored", sets, tr("Here a different order is a different result."))
        if in_order
        else (
            "counted-each-order",
            lists,
            tr("Here the order does not matter. Count each set once."),
        ),
        (
            "put-it-back",
            size**picks,
            tr("None can be used twice, so the choices go down each time."),
        ),
        (
            "multiplied-the-two-numbers",
            size * picks,
            tr("Count the choices for each pick, and multiply those."),
        ),
    ]
    working = trn(
        "In order, there are {product} = {n} way.",
        "In order, there are {product} = {n} ways.",
        lists,
        product=times(range(size, size - picks, -1)),
    )
    if not in_order:
        orders = factorial(picks)
        working = sentences(
            working,
            trn(
                "Each set comes in {n} order, so there are {sum}.",
                "Each set comes in {n} orders, so there are {sum}.",
                orders,
                sum=figures(f"{lists:,} ÷ {orders} = {sets}"),
            ),
        )
    return lists if in_order else sets, slips, working


def how_many(luck: Random, story: tuple[Wording, bool]) -> Number:
    text, in_order = story
    size, picks = luck.randint(5, 12), luck.randint(2, 4)
    ways, slips, working = _ways(size, picks, in_order)
    return number(
        text(size, picks),
        ways,
        *(Mistake(*slip) for slip in slips),
        hints=[tr("Count the choices for each pick in turn."), tr("Does the order matter?")],
        solution=working,
    )


def one_guess(luck: Random, story: tuple[Wording, bool]) -> Number:
    text, in_order = story
    size, picks = luck.randint(5, 10), luck.randint(2, 4)
    ways, slips, working = _ways(size, picks, in_order)
    return number(
        text(size, picks),
        Fraction(1, ways),
        *(Mistake(id_, Fraction(1, wrong), reply) for id_, wrong, reply in slips),
        Mistake("gave-the-count", ways, tr("That is the number of ways. One of them is right.")),
        hints=[tr("Count the equally likely results."), tr("Does the order matter?")],
        solution=sentences(
            working, tr("Just one is right, so the probability is {chance}.", chance=over(1, ways))
        ),
    )


def from_two_groups(luck: Random, story: Wording) -> Number:
    ways, rest, picks = luck.randint(3, 6), luck.randint(3, 6), luck.randint(3, 4)
    size, others, orders = ways + rest, picks - 2, comb(picks, 2)
    fit, every = comb(ways, 2) * comb(rest, others), comb(size, picks)
    share = Fraction(ways, size)
    return number(
        story(ways, rest, picks),
        Fraction(fit, every),
        Mistake(
            "counted-one-path",
            Fraction(fit, every * orders),
            trn(
                "That is just one of the {n} order.", "That is just one of the {n} orders.", orders
            ),
        ),
        Mistake(
            "put-it-back",
            orders * share**2 * (1 - share) ** others,
            tr("That would be right if each were put back."),
        ),
        Mistake(
            "added-the-ways",
            Fraction(comb(ways, 2) + comb(rest, others), every),
            tr("Each choice from one group goes with each from the other. Multiply them."),
        ),
        hints=[
            tr("Count the ways to choose {picks} of {size}.", picks=picks, size=size),
            tr("Then choose from each group."),
        ],
        solution=sentences(
            trn(
                "There are C({size}, {picks}) = {n} equally likely choice.",
                "There are C({size}, {picks}) = {n} equally likely choices.",
                every,
                size=size,
                picks=picks,
            ),
            tr(
                "Those that fit number C({ways}, 2) × C({rest}, {others}) = {fit}.",
                ways=ways,
                rest=rest,
                others=others,
                fit=fit,
            ),
            tr("The probability is {chance}.", chance=over(fit, every)),
        ),
    )


def along_paths(luck: Random, story: Wording) -> Number:
    chance, tries = Fraction(1, luck.randint(3, 6)), luck.randint(4, 5)
    paths, path = comb(tries, 2), chance**2 * (1 - chance) ** (tries - 2)
    return number(
        story(chance, tries),
        paths * path,
        Mistake("counted-one-path", path, tr("That is one path. Which 2 tries could they be?")),
        Mistake(
            "left-out-the-misses",
            paths * chance**2,
            tr("The other {others} must miss.", others=tries - 2),
        ),
        Mistake(
            "counted-each-order", 2 * paths * path, tr("You counted each pair of tries twice.")
        ),
        hints=[
            tr("Find the probability of one path that fits."),
            trn("Choose 2 of the {n} try.", "Choose 2 of the {n} tries.", tries),
        ],
        solution=sentences(
            trn(
                "There are C({tries}, 2) = {n} path.",
                "There are C({tries}, 2) = {n} paths.",
                paths,
                tries=tries,
            ),
            tr(
                "Each has probability {sum}. Together they make {chance}.",
                sum=sum_text(times([chance] * 2 + [1 - chance] * (tries - 2)), f"= {path}"),
                chance=paths * path,
            ),
        ),
    )


ARRANGEMENTS = Skill(
    "arrangements",
    tr("Use permutations and combinations"),
    lesson="17-how-many-storms",
    ages=(15, 18),
    standards=("HSS-CP.B.9",),
    forms=(
        Form(*told(how_many, WAYS)),
        Form(*told(one_guess, DRAWS)),
        Form(*told(from_two_groups, GROUPS), *told(along_paths, PATHS)),
    ),
    mistakes={
        "added-the-ways": tr("added the ways"),
        "counted-each-order": tr("used permutations for combinations"),
        "counted-one-path": tr("counted one path"),
        "gave-the-count": tr("gave the count"),
        "left-out-the-misses": tr("left out the misses"),
        "multiplied-the-two-numbers": tr("multiplied the two numbers"),
        "order-ignored": tr("order ignored"),
        "put-it-back": tr("put it back"),
    },
)

"""The questions of lesson 12."""

from fractions import Fraction
from random import Random

from dicekit import boats
from dicekit.chance import Die, Distribution
from dicekit.chance.spelling import decimal_text, short_decimal
from dicekit.course.shared.making import in_any_order
from dicekit.course.shared.words import NAMES, plus, times
from dicekit.course.the_long_voyage.chains import BOARD, HOME, PLACE_NAMES, PORT, SEA
from dicekit.course.the_long_voyage.waits import fjord_stay, island_stay, mean_wait
from dicekit.language import sentences, tr, trn
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.pictures import Sheet, Track
from dicekit.teaching.questions import PoorQuestion

WORKED_WAIT = 3
SAILORS = (*NAMES[:3], tr("Dee"))


def _weather(luck: Random, sizes: tuple[int, ...]) -> tuple[str, Fraction]:
    """A weather die in words, and its chance of leaving a boat stuck."""
    sides = luck.choice(sizes)
    fair = luck.randint(2, sides - 1)
    die = Die(["fair"] * fair + ["stormy"] * (sides - fair))
    words = sentences(
        tr("A boat is stuck on an island for as long as it throws fair weather."),
        trn(
            "This weather die has {n} face, and {fair} shows fair weather.",
            "This weather die has {n} equally likely faces, and {fair} show fair weather.",
            sides,
            fair=fair,
        ),
    )
    return words, die.distribution["fair"]


def free_on_a_throw(luck: Random) -> Number:
    (words, stay), throw = _weather(luck, (4, 6)), luck.randint(2, 4)
    if (stay, throw) == (island_stay(), WORKED_WAIT):
        raise PoorQuestion  # the lesson has just worked this one out
    answer = stay ** (throw - 1) * (1 - stay)
    return Number(
        sentences(
            words,
            trn(
                "What is the chance that the wait is exactly {n} throw?",
                "What is the chance that the wait is exactly {n} throws?",
                throw,
            ),
        ),
        answer,
        mistakes=[
            Mistake(
                "last-throw-only", 1 - stay, tr("That is one throw. It must be stuck until then.")
            ),
            Mistake(
                "never-got-free", stay**throw, tr("With those throws the boat is still stuck.")
            ),
            Mistake("by-not-on", 1 - stay**throw, tr("That counts the shorter waits as well.")),
            Mistake("one-throw-too-many", answer * stay, tr("The throw that frees it counts too.")),
        ],
        hints=[
            tr("Write down what each throw must show."),
            tr("Multiply the chances of those throws."),
        ],
        solution=tr(
            "It must be fair until the last throw, and then not: {product} = {answer}.",
            product=times([*[stay] * (throw - 1), 1 - stay]),
            answer=answer,
        ),
    )


def find_a_mean_wait(luck: Random) -> Number:
    words, stay = _weather(luck, (6, 8, 10, 12))
    wait = mean_wait(stay)
    return Number(
        sentences(words, tr("What is the mean number of throws to get free?")),
        wait,
        mistakes=[
            Mistake("used-the-wrong-chance", 1 / stay, tr("That is the wait for fair weather.")),
            Mistake("left-out-the-last-throw", wait - 1, tr("The throw that frees it counts too.")),
            Mistake(
                "gave-a-chance", 1 - stay, tr("That is a chance. A wait is one throw or more.")
            ),
        ],
        hints=[
            tr("The mean wait W fits W = 1 + {stay} × W.", stay=stay),
            tr("Take {stay} × W from both sides.", stay=stay),
        ],
        solution=tr(
            "W = 1 + {stay} × W, so {free} × W = 1. That gives W = {wait}.",
            stay=stay,
            free=1 - stay,
            wait=wait,
        ),
    )


def still_waiting(luck: Random) -> Number:
    sides, away, waited = luck.choice((8, 10, 12)), luck.randint(2, 5), luck.randint(2, 6)
    board = boats.Board(dice=boats.Dice(movement=Die(sides)))
    square = board.home - away
    wait = boats.expected_turns(board, start=square, exact=True)
    return Number(
        sentences(
            trn(
                "This fjord uses a die with {n} side.",
                "This fjord uses a die with {n} sides.",
                sides,
            ),
            trn(
                "Red is {n} square from home, and needs the exact roll.",
                "Red is {n} squares from home, and needs the exact roll.",
                away,
            ),
            trn(
                "Red has been in the fjord for {n} turn.",
                "Red has been in the fjord for {n} turns.",
                waited,
            ),
            tr("What is the mean number of turns still to come?"),
        ),
        wait,
        pictures=[Track(board.sea + 1, board.home, {"Red": square}, home=True)],
        mistakes=[
            Mistake(
                "took-off-the-past", wait - waited, tr("The die does not know about past turns.")
            ),
            Mistake("added-the-past", wait + waited, tr("Count only the turns still to come.")),
            Mistake("gave-the-distance", away, tr("That is how far. How many faces get Red home?")),
            Mistake("used-the-usual-die", mean_wait(fjord_stay()), tr("Look again at the die.")),
        ],
        hints=[tr("On any square of the fjord, how many faces take Red home?")],
        solution=sentences(
            tr("Just 1 face in {sides} gets Red home, from any square, on any turn.", sides=sides),
            trn(
                "So the mean wait is still {n} turn.", "So the mean wait is still {n} turns.", wait
            ),
        ),
    )


def step_a_chain(luck: Random) -> Number:
    in_port, at_sea = (Fraction(n, 10) for n in luck.sample(range(1, 6), 2))
    sails, stays = (Fraction(1, n) for n in luck.sample((2, 3, 4, 5), 2))
    now = Distribution({PORT: in_port, SEA: at_sea, HOME: 1 - in_port - at_sea})
    to_sea = {PORT: sails, SEA: stays, HOME: Fraction(0)}
    answer = now.map(to_sea.__getitem__).mean
    rows = [[PLACE_NAMES[place], now[place], chance] for place, chance in to_sea.items()]
    return Number(
        tr(
            "The table gives the chance that a boat is in each place now, and the chance that a "
            "turn from there ends at sea. What is the chance that it is at sea after one more turn?"
        ),
        answer,
        pictures=[Sheet([tr("Place"), tr("Chance now"), tr("Then to sea")], rows)],
        mistakes=[
            Mistake("left-out-staying", in_port * sails, tr("A boat at sea may also stay there.")),
            Mistake("left-out-arriving", at_sea * stays, tr("A boat may also sail in from port.")),
            Mistake(
                "added-the-arrows", sails + stays, tr("Weigh each by the chance of being there.")
            ),
            Mistake("let-no-boat-leave", at_sea + in_port * sails, tr("Some boats leave the sea.")),
        ],
        hints=[
            tr("There are two ways to be at sea next."),
            tr("Multiply along each row, then add."),
        ],
        solution=tr(
            "It sails from port or stays at sea: {working} = {answer}.",
            working=plus([times([in_port, sails]), times([at_sea, stays])]),
            answer=answer,
        ),
    )


def mean_of_a_voyage(luck: Random) -> Number:
    short = luck.randint(3, 8)
    lengths = (short, short + luck.randint(2, 4), short + luck.randrange(15, 35, 5))
    tenths = luck.choice(((6, 3, 1), (5, 3, 2), (7, 2, 1), (5, 4, 1)))
    voyage = Distribution(dict(zip(lengths, tenths, strict=True)))
    if voyage.mean in lengths:
        raise PoorQuestion
    rows = [[turns, float(chance)] for turns, chance in voyage.items()]
    return Number(
        tr("A voyage can take one of these numbers of turns. What is its mean length?"),
        voyage.mean,
        pictures=[Sheet([tr("Turns"), tr("Chance")], rows)],
        mistakes=[
            Mistake("gave-the-mode", short, tr("That is the likeliest. The long trips count too.")),
            Mistake("took-the-middle-row", lengths[1], tr("The mean need not be in the table.")),
            Mistake(
                "ignored-the-chances",
                Fraction(sum(lengths), 3),
                tr("Some are likelier. Weigh them."),
            ),
        ],
        hints=[tr("Multiply each length by its chance."), tr("Then add up the results.")],
        solution=tr(
            "{working} = {mean}. The long trip pulls the mean above the mode of {mode}.",
            working=plus(map(times, rows)),
            mean=short_decimal(voyage.mean),
            mode=short,
        ),
    )


def same_square(luck: Random) -> Choice:
    square = luck.choice([at for at in range(21, 40) if not BOARD.is_island(at)])
    quick, slow = luck.sample(SAILORS, 2)
    options = {
        "same": tr("Neither: it is the same"),
        "quick": tr("{name}, who is on form", name=quick),
        "slow": tr("{name}, who is due some luck", name=slow),
    }
    wrong = [
        Mistake("believed-in-form", "quick", tr("Past luck does not change the dice.")),
        Mistake("thought-luck-was-due", "slow", tr("Dice owe nobody a thing.")),
    ]
    quick_turns, slow_turns = luck.randint(3, 5), luck.randint(14, 25)
    return Choice(
        sentences(
            tr(
                "{quick} and {slow} each sail alone, and both are on square {square}.",
                quick=quick,
                slow=slow,
                square=square,
            ),
            trn(
                "{name} took {n} turn to get there.",
                "{name} took {n} turns to get there.",
                quick_turns,
                name=quick,
            ),
            tr(
                "{name} took {turns}. Who can expect fewer turns from here?",
                name=slow,
                turns=slow_turns,
            ),
        ),
        "same",
        in_any_order(luck, options),
        mistakes=wrong,
        hints=[tr("What do you need to know to work out a boat's next move?")],
        solution=tr(
            "In a Markov chain, only where you are now counts. From square {square}, both have a "
            "mean of {mean} turns to go.",
            square=square,
            mean=decimal_text(boats.expected_turns(start=square), 1),
        ),
    )

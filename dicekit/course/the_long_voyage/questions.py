"""The questions of lesson 12."""

from fractions import Fraction
from random import Random

from dicekit import boats
from dicekit.chance import Die, Distribution
from dicekit.course.shared.making import in_any_order
from dicekit.course.shared.words import plus, times
from dicekit.course.the_long_voyage.chains import BOARD, HOME, PORT, SEA
from dicekit.course.the_long_voyage.waits import fjord_stay, island_stay, mean_wait
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.pictures import Sheet, Track
from dicekit.teaching.questions import PoorQuestion

WORKED_WAIT = 3


def _weather(luck: Random, sizes: tuple[int, ...]) -> tuple[str, Fraction]:
    """A weather die in words, and its chance of leaving a boat stuck."""
    sides = luck.choice(sizes)
    fair = luck.randint(2, sides - 1)
    die = Die(["fair"] * fair + ["stormy"] * (sides - fair))
    words = (
        "A boat is stuck on an island for as long as it throws fair weather. This weather die has "
        f"{sides} equally likely faces, and {fair} show fair weather."
    )
    return words, die.distribution["fair"]


def free_on_a_throw(luck: Random) -> Number:
    (words, stay), throw = _weather(luck, (4, 6)), luck.randint(2, 4)
    if (stay, throw) == (island_stay(), WORKED_WAIT):
        raise PoorQuestion  # the lesson has just worked this one out
    answer = stay ** (throw - 1) * (1 - stay)
    return Number(
        f"{words} What is the chance that the wait is exactly {throw} throws?",
        answer,
        mistakes=[
            Mistake("last-throw-only", 1 - stay, "That is one throw. It must be stuck until then."),
            Mistake("never-got-free", stay**throw, "With those throws the boat is still stuck."),
            Mistake("by-not-on", 1 - stay**throw, "That counts the shorter waits as well."),
            Mistake("one-throw-too-many", answer * stay, "The throw that frees it counts too."),
        ],
        hints=["Write down what each throw must show.", "Multiply the chances of those throws."],
        solution=f"It must be fair until the last throw, and then not: "
        f"{times([stay] * (throw - 1))} × {1 - stay} = {answer}.",
    )


def find_a_mean_wait(luck: Random) -> Number:
    words, stay = _weather(luck, (6, 8, 10, 12))
    wait = mean_wait(stay)
    return Number(
        f"{words} What is the mean number of throws to get free?",
        wait,
        mistakes=[
            Mistake("used-the-wrong-chance", 1 / stay, "That is the wait for fair weather."),
            Mistake("left-out-the-last-throw", wait - 1, "The throw that frees it counts too."),
            Mistake("gave-a-chance", 1 - stay, "That is a chance. A wait is one throw or more."),
        ],
        hints=[f"The mean wait W fits W = 1 + {stay} × W.", f"Take {stay} × W from both sides."],
        solution=f"W = 1 + {stay} × W, so {1 - stay} × W = 1. That gives W = {wait}.",
    )


def still_waiting(luck: Random) -> Number:
    sides, away, waited = luck.choice((8, 10, 12)), luck.randint(2, 5), luck.randint(2, 6)
    board = boats.Board(dice=boats.Dice(movement=Die(sides)))
    square = board.home - away
    wait = boats.expected_turns(board, start=square, exact=True)
    return Number(
        f"This fjord uses a die with {sides} sides. Red is {away} squares from home, and needs the "
        f"exact roll. Red has been in the fjord for {waited} turns. What is the mean number of "
        "turns still to come?",
        wait,
        pictures=[Track(board.sea + 1, board.home, {"Red": square}, home=True)],
        mistakes=[
            Mistake("took-off-the-past", wait - waited, "The die does not know about past turns."),
            Mistake("added-the-past", wait + waited, "Count only the turns still to come."),
            Mistake("gave-the-distance", away, "That is how far. How many faces get Red home?"),
            Mistake("used-the-usual-die", mean_wait(fjord_stay()), "Look again at the die."),
        ],
        hints=["On any square of the fjord, how many faces take Red home?"],
        solution=f"Just 1 face in {sides} gets Red home, from any square, on any turn. "
        f"So the mean wait is still {wait} turns.",
    )


def step_a_chain(luck: Random) -> Number:
    in_port, at_sea = (Fraction(n, 10) for n in luck.sample(range(1, 6), 2))
    sails, stays = (Fraction(1, n) for n in luck.sample((2, 3, 4, 5), 2))
    now = Distribution({PORT: in_port, SEA: at_sea, HOME: 1 - in_port - at_sea})
    to_sea = {PORT: sails, SEA: stays, HOME: Fraction(0)}
    answer = now.map(to_sea.__getitem__).mean
    rows = [[place, now[place], chance] for place, chance in to_sea.items()]
    return Number(
        "The table gives the chance that a boat is in each place now, and the chance that a turn "
        "from there ends at sea. What is the chance that it is at sea after one more turn?",
        answer,
        pictures=[Sheet(["Place", "Chance now", "Then to sea"], rows)],
        mistakes=[
            Mistake("left-out-staying", in_port * sails, "A boat at sea may also stay there."),
            Mistake("left-out-arriving", at_sea * stays, "A boat may also sail in from port."),
            Mistake("added-the-arrows", sails + stays, "Weigh each by the chance of being there."),
            Mistake("let-no-boat-leave", at_sea + in_port * sails, "Some boats leave the sea."),
        ],
        hints=["There are two ways to be at sea next.", "Multiply along each row, then add."],
        solution=f"It sails from port or stays at sea: {in_port} × {sails} + {at_sea} × {stays} "
        f"= {answer}.",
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
        "A voyage can take one of these numbers of turns. What is its mean length?",
        voyage.mean,
        pictures=[Sheet(["Turns", "Chance"], rows)],
        mistakes=[
            Mistake("gave-the-mode", short, "That is the likeliest. The long trips count too."),
            Mistake("took-the-middle-row", lengths[1], "The mean need not be in the table."),
            Mistake(
                "ignored-the-chances", Fraction(sum(lengths), 3), "Some are likelier. Weigh them."
            ),
        ],
        hints=["Multiply each length by its chance.", "Then add up the results."],
        solution=f"{plus(f'{turns} × {chance}' for turns, chance in rows)} = "
        f"{float(voyage.mean):g}. The long trip pulls the mean above the mode of {short}.",
    )


def same_square(luck: Random) -> Choice:
    square = luck.choice([at for at in range(21, 40) if not BOARD.is_island(at)])
    quick, slow = luck.sample(("Ana", "Ben", "Cy", "Dee"), 2)
    options = {
        "same": "Neither: it is the same",
        "quick": f"{quick}, who is on form",
        "slow": f"{slow}, who is due some luck",
    }
    wrong = [
        Mistake("believed-in-form", "quick", "Past luck does not change the dice."),
        Mistake("thought-luck-was-due", "slow", "Dice owe nobody a thing."),
    ]
    return Choice(
        f"{quick} and {slow} each sail alone, and both are on square {square}. {quick} took "
        f"{luck.randint(3, 5)} turns to get there. {slow} took {luck.randint(14, 25)}. "
        "Who can expect fewer turns from here?",
        "same",
        in_any_order(luck, options),
        mistakes=wrong,
        hints=["What do you need to know to work out a boat's next move?"],
        solution=f"In a Markov chain, only where you are now counts. From square {square}, "
        f"both have a mean of {boats.expected_turns(start=square):.1f} turns to go.",
    )

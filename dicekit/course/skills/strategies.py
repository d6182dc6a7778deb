"""Weighing up plans and tests."""

from fractions import Fraction
from random import Random

from dicekit.course.shared.making import redraw_unless
from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.writing import decimal, over
from dicekit.curriculum.skill import Skill
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Sheet

PLANS = (
    (
        "A team has one last shot. A long shot scores with probability {}, and wins the game. "
        "A short shot scores with probability {}, and forces extra time, which the team wins with "
        "probability {}. What is its chance of winning with the better plan?"
    ),
    (
        "A direct bus gets you there on time with probability {}. "
        "Or you can take a train, which you catch with probability {}, and which is then on time "
        "with probability {}. What is your chance of being on time with the better plan?"
    ),
    (
        "A boat gets through the strait with probability {}. Or it can go round, where it passes a "
        "reef with probability {}, and then a storm with probability {}. "
        "What is its chance of getting through with the better plan?"
    ),
)
COVER = (
    (
        "The probability that your phone needs one big repair this year is {}. "
        "Otherwise it needs none."
    ),
    "The probability that your bike is stolen this year is {}.",
    "The probability that you must cancel a trip is {}.",
)
# Each story names the cases that should pass, and those that do not pass.
SCREENS = (
    (
        (
            "In a factory, {}% of dice are faulty. A test flags {}% of the faulty dice, and {}% of "
            "the good ones. The plan is to scrap every flagged die. "
            "What fraction of the flagged dice are good?"
        ),
        "good dice",
        "flagged dice",
    ),
    (
        (
            "At a clinic, {}% of patients are ill. A test is positive for {}% of the ill patients, "
            "and {}% of the healthy ones. The plan is to treat every positive patient. "
            "What fraction of the positive patients are healthy?"
        ),
        "healthy patients",
        "positive patients",
    ),
    (
        (
            "In an inbox, {}% of messages are spam. A filter blocks {}% of the spam, and {}% of "
            "the real messages. The plan is to delete all that it blocks. "
            "What fraction of the blocked messages are real?"
        ),
        "real messages",
        "blocked messages",
    ),
)


def better_chance(luck: Random, story: str) -> Number:
    direct = Fraction(luck.randint(6, 12), 20)
    first, second = Fraction(luck.randint(6, 9), 10), Fraction(luck.randint(5, 8), 10)
    steps = first * second
    redraw_unless(direct < min(first, second) and 0 < abs(steps - direct) < Fraction(1, 8))
    worse, better = sorted([direct, steps])
    return number(
        story.format(*map(decimal, (direct, first, second))),
        better,
        Mistake("chose-the-worse-plan", worse, "That is one plan’s chance. The other is better."),
        *(
            Mistake("used-one-stage", one, "That is one step of a plan that needs two.")
            for one in (first, second)
        ),
        Mistake("added-the-chances", first + second, "Both steps must work, so multiply."),
        hints=["The second plan needs two things to go well.", "Multiply them, and compare."],
        solution=f"The first plan has a chance of {decimal(direct)}. The second has "
        f"{decimal(first)} × {decimal(second)} = {decimal(steps)}. "
        f"The better is {decimal(better)}.",
    )


def cheaper_cover(luck: Random, story: str) -> Number:
    chance = Fraction(luck.choice([1, 2, 3, 4, 5, 6]), 20)
    low, extra = 10 * luck.randint(2, 6), 5 * luck.randint(2, 9)
    plans = {
        "Basic": (low, 20 * luck.randint(8, 20)),
        "Full": (low + extra, 20 * luck.randint(1, 3)),
    }
    costs = {name: price + chance * loss for name, (price, loss) in plans.items()}
    best, worst = sorted(costs, key=costs.__getitem__)
    _, loss = plans[best]
    working = (
        f"{name} costs {p} + {decimal(chance)} × {more} = {costs[name]} dollars on average."
        for name, (p, more) in plans.items()
    )
    return number(
        f"{story.format(decimal(chance))} You buy the insurance plan with the lower expected "
        "total cost. What is that cost, in dollars?",
        costs[best],
        Mistake("chose-the-worse-plan", costs[worst], f"That is for {worst}. Try the other plan."),
        Mistake("forgot-the-price", chance * loss, "You also pay the plan’s price, come what may."),
        *(
            Mistake("ignored-the-chances", sum(plan), "You pay the extra only if it happens.")
            for plan in plans.values()
        ),
        Mistake("left-out-the-risk", low, "That is only a price. Add the expected extra cost."),
        pictures=[
            Sheet(
                ["Plan", "Price", "Extra to pay if it happens"],
                [[name, f"${p}", f"${more}"] for name, (p, more) in plans.items()],
            )
        ],
        hints=[
            "For each plan, multiply the extra by its probability.",
            "Add the price, and compare.",
        ],
        solution=f"{' '.join(working)} So {best} is cheaper in the long run.",
    )


def false_alarms(luck: Random, story: tuple[str, str, str]) -> Number:
    text, sound, flagged = story
    rare, found, false = luck.choice([2, 4, 5, 10]), luck.choice([80, 90, 95]), luck.randint(2, 10)
    cases = 100 * rare
    true, alarms = cases * found // 100, (10_000 - cases) * false // 100
    share = Fraction(alarms, true + alarms)
    return number(
        text.format(rare, found, false),
        share,
        Mistake(
            "reversed-the-condition",
            Fraction(false, 100),
            f"That is out of all the {sound}. You need it out of the {flagged}.",
        ),
        Mistake(
            "found-the-opposite",
            1 - share,
            f"That is the share of the {flagged} that the test gets right.",
        ),
        Mistake(
            "found-both",
            Fraction(alarms, 10_000),
            f"That is out of everything. Divide by the number of {flagged}.",
        ),
        hints=["Imagine 10,000 of them.", "How many are rightly picked out, and how many wrongly?"],
        solution=f"Of 10,000, the test rightly picks out {found}% of {cases:,}, which is {true}. "
        f"It wrongly picks out {false}% of {10_000 - cases:,}, which is {alarms}. "
        f"So {sound} make up {over(alarms, true + alarms)} of the {flagged}.",
    )


STRATEGIES = Skill(
    "strategies",
    "Compare plans and tests",
    lesson="18-is-there-a-strategy",
    ages=(15, 18),
    standards=("HSS-MD.B.5b", "HSS-MD.B.7"),
    forms=(
        Form(*told(better_chance, PLANS)),
        Form(*told(cheaper_cover, COVER)),
        Form(*told(false_alarms, SCREENS)),
    ),
    mistakes={
        "added-the-chances": "added the chances",
        "chose-the-worse-plan": "chose the worse plan",
        "forgot-the-price": "forgot the price",
        "found-both": "found both",
        "found-the-opposite": "found the opposite",
        "ignored-the-chances": "ignored the chances",
        "left-out-the-risk": "left out the risk",
        "reversed-the-condition": "reversed the condition",
        "used-one-stage": "used one stage only",
    },
)

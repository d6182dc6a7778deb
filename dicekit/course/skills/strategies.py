"""Weighing up plans and tests."""

from fractions import Fraction
from random import Random

from dicekit.course.shared.making import redraw_unless
from dicekit.course.skills.forms import Form, Wording, number, told
from dicekit.course.skills.writing import decimal, over, sum_text
from dicekit.curriculum.skill import Skill
from dicekit.language import figures, sentences, tr, trn
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Sheet

PLANS = (
    lambda direct, first, second: tr(
        "A team has one last shot. A long shot scores with probability {direct}, and wins the "
        "game. A short shot scores with probability {first}, and forces extra time, which the team "
        "wins with probability {second}. What is its chance of winning with the better plan?",
        direct=direct,
        first=first,
        second=second,
    ),
    lambda direct, first, second: tr(
        "A direct bus gets you there on time with probability {direct}. Or you can take a train, "
        "which you catch with probability {first}, and which is then on time with probability "
        "{second}. What is your chance of being on time with the better plan?",
        direct=direct,
        first=first,
        second=second,
    ),
    lambda direct, first, second: tr(
        "A boat gets through the strait with probability {direct}. Or it can go round, where it "
        "passes a reef with probability {first}, and then a storm with probability {second}. "
        "What is its chance of getting through with the better plan?",
        direct=direct,
        first=first,
        second=second,
    ),
)
COVER = (
    lambda chance: tr(
        "The probability that your phone needs one big repair this year is {chance}. "
        "Otherwise it needs none.",
        chance=chance,
    ),
    lambda chance: tr(
        "The probability that your bike is stolen this year is {chance}.", chance=chance
    ),
    lambda chance: tr("The probability that you must cancel a trip is {chance}.", chance=chance),
)
BASIC, FULL = tr("Basic", context="an insurance plan"), tr("Full", context="an insurance plan")
# Each story names the cases that should pass, and those that do not pass.
SCREENS = (
    (
        lambda rare, found, false: tr(
            "In a factory, {rare}% of dice are faulty. A test flags {found}% of the faulty dice, "
            "and {false}% of the good ones. The plan is to scrap every flagged die. "
            "What fraction of the flagged dice are good?",
            rare=rare,
            found=found,
            false=false,
        ),
        tr("good dice"),
        tr("flagged dice"),
    ),
    (
        lambda rare, found, false: tr(
            "At a clinic, {rare}% of patients are ill. A test is positive for {found}% of the ill "
            "patients, and {false}% of the healthy ones. The plan is to treat every positive "
            "patient. What fraction of the positive patients are healthy?",
            rare=rare,
            found=found,
            false=false,
        ),
        tr("healthy patients"),
        tr("positive patients"),
    ),
    (
        lambda rare, found, false: tr(
            "In an inbox, {rare}% of messages are spam. A filter blocks {found}% of the spam, and "
            "{false}% of the real messages. The plan is to delete all that it blocks. "
            "What fraction of the blocked messages are real?",
            rare=rare,
            found=found,
            false=false,
        ),
        tr("real messages"),
        tr("blocked messages"),
    ),
)


def better_chance(luck: Random, story: Wording) -> Number:
    direct = Fraction(luck.randint(6, 12), 20)
    first, second = Fraction(luck.randint(6, 9), 10), Fraction(luck.randint(5, 8), 10)
    steps = first * second
    redraw_unless(direct < min(first, second) and 0 < abs(steps - direct) < Fraction(1, 8))
    worse, better = sorted([direct, steps])
    return number(
        story(*map(decimal, (direct, first, second))),
        better,
        Mistake(
            "chose-the-worse-plan", worse, tr("That is one plan’s chance. The other is better.")
        ),
        *(
            Mistake("used-one-stage", one, tr("That is one step of a plan that needs two."))
            for one in (first, second)
        ),
        Mistake("added-the-chances", first + second, tr("Both steps must work, so multiply.")),
        hints=[
            tr("The second plan needs two things to go well."),
            tr("Multiply them, and compare."),
        ],
        solution=tr(
            "The first plan has a chance of {direct}. The second has {sum}. "
            "The better is {better}.",
            direct=decimal(direct),
            sum=sum_text(decimal(first), "×", decimal(second), "=", decimal(steps)),
            better=decimal(better),
        ),
    )


def cheaper_cover(luck: Random, story: Wording) -> Number:
    chance = Fraction(luck.choice([1, 2, 3, 4, 5, 6]), 20)
    low, extra = 10 * luck.randint(2, 6), 5 * luck.randint(2, 9)
    plans = {
        BASIC: (low, 20 * luck.randint(8, 20)),
        FULL: (low + extra, 20 * luck.randint(1, 3)),
    }
    costs = {name: price + chance * loss for name, (price, loss) in plans.items()}
    best, worst = sorted(costs, key=costs.__getitem__)
    _, loss = plans[best]
    working = (
        trn(
            "{name} costs {sum} = {n} dollar on average.",
            "{name} costs {sum} = {n} dollars on average.",
            costs[name],
            name=name,
            sum=sum_text(f"{p} +", decimal(chance), f"× {more}"),
        )
        for name, (p, more) in plans.items()
    )
    return number(
        sentences(
            story(decimal(chance)),
            tr(
                "You buy the insurance plan with the lower expected total cost. "
                "What is that cost, in dollars?"
            ),
        ),
        costs[best],
        Mistake(
            "chose-the-worse-plan",
            costs[worst],
            tr("That is for {worst}. Try the other plan.", worst=worst),
        ),
        Mistake(
            "forgot-the-price", chance * loss, tr("You also pay the plan’s price, come what may.")
        ),
        *(
            Mistake("ignored-the-chances", sum(plan), tr("You pay the extra only if it happens."))
            for plan in plans.values()
        ),
        Mistake("left-out-the-risk", low, tr("That is only a price. Add the expected extra cost.")),
        pictures=[
            Sheet(
                [tr("Plan"), tr("Price"), tr("Extra to pay if it happens")],
                [
                    [name, figures(f"${p}"), figures(f"${more}")]
                    for name, (p, more) in plans.items()
                ],
            )
        ],
        hints=[
            tr("For each plan, multiply the extra by its probability."),
            tr("Add the price, and compare."),
        ],
        solution=sentences(*working, tr("So {best} is cheaper in the long run.", best=best)),
    )


def false_alarms(luck: Random, story: tuple[Wording, str, str]) -> Number:
    text, sound, flagged = story
    rare, found, false = luck.choice([2, 4, 5, 10]), luck.choice([80, 90, 95]), luck.randint(2, 10)
    cases = 100 * rare
    true, alarms = cases * found // 100, (10_000 - cases) * false // 100
    share = Fraction(alarms, true + alarms)
    return number(
        text(rare, found, false),
        share,
        Mistake(
            "reversed-the-condition",
            Fraction(false, 100),
            tr(
                "That is out of all the {sound}. You need it out of the {flagged}.",
                sound=sound,
                flagged=flagged,
            ),
        ),
        Mistake(
            "found-the-opposite",
            1 - share,
            tr("That is the share of the {flagged} that the test gets right.", flagged=flagged),
        ),
        Mistake(
            "found-both",
            Fraction(alarms, 10_000),
            tr("That is out of everything. Divide by the number of {flagged}.", flagged=flagged),
        ),
        hints=[
            tr("Imagine 10,000 of them."),
            tr("How many are rightly picked out, and how many wrongly?"),
        ],
        solution=tr(
            "Of 10,000, the test rightly picks out {found}% of {cases}, which is {true}. It "
            "wrongly picks out {false}% of {others}, which is {alarms}. "
            "So {sound} make up {chance} of the {flagged}.",
            found=found,
            cases=cases,
            true=true,
            false=false,
            others=10000 - cases,
            alarms=alarms,
            sound=sound,
            chance=over(alarms, true + alarms),
            flagged=flagged,
        ),
    )


STRATEGIES = Skill(
    "strategies",
    tr("Compare plans and tests"),
    lesson="18-is-there-a-strategy",
    ages=(15, 18),
    standards=("HSS-MD.B.5b", "HSS-MD.B.7"),
    forms=(
        Form(*told(better_chance, PLANS)),
        Form(*told(cheaper_cover, COVER)),
        Form(*told(false_alarms, SCREENS)),
    ),
    mistakes={
        "added-the-chances": tr("added the chances"),
        "chose-the-worse-plan": tr("chose the worse plan"),
        "forgot-the-price": tr("forgot the price"),
        "found-both": tr("found both"),
        "found-the-opposite": tr("found the opposite"),
        "ignored-the-chances": tr("ignored the chances"),
        "left-out-the-risk": tr("left out the risk"),
        "reversed-the-condition": tr("reversed the condition"),
        "used-one-stage": tr("used one stage only"),
    },
)

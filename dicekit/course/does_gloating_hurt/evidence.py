"""Questions on what a study can show."""

from random import Random

from dicekit.course.does_gloating_hurt.races import TwoWay
from dicekit.teaching import Choice, Mistake

# A pattern, what lies behind it, a cause of its first half only, and one of its second half only.
PATTERNS = (
    (
        "On days when more ice cream is sold, more people get sunburnt",
        *("Sunny weather", "The price of ice cream", "Forgetting sun cream"),
    ),
    (
        "In a primary school, children with bigger shoes read better",
        *("Age", "Buying shoes with room to grow", "Bedtime stories"),
    ),
    (
        "On days when more umbrellas are sold, more cars skid",
        *("Rain", "A sale on umbrellas", "Worn tyres"),
    ),
    (
        "Teams that do more goal dances win more games",
        *("Scoring goals", "A love of dancing", "A good goalkeeper"),
    ),
)
# What is tried, what it is said to do, and on whom.
CLAIMS = (
    ("a lucky charm", "win races", "runners"),
    ("a new app", "pass tests", "pupils"),
    ("a warm-up", "score goals", "players"),
    ("an eye mask", "sleep", "campers"),
)


def _choice(
    text: str, options: dict[str, str], wrong: list[Mistake], luck: Random, hint: str, why: str
) -> Choice:
    """The right option is the one that is no mistake."""
    slips = [mistake.value for mistake in wrong]
    (right,) = set(options) - set(slips)
    luck.shuffle(order := [right, *slips])
    shuffled = {id_: options[id_] for id_ in order}
    return Choice(text, right, shuffled, mistakes=wrong, hints=[hint], solution=why)


def name_the_confound(luck: Random) -> Choice:
    pattern, both, first, second = luck.choice(PATTERNS)
    wrong = [
        Mistake(
            "explains-the-first-only", "first", "That could explain the first half. And the rest?"
        ),
        Mistake("explains-the-second-only", "second", "That could explain just the second half."),
        Mistake("took-a-link-for-a-cause", "none", "A link is not proof."),
    ]
    return _choice(
        f"{pattern}. What is the likeliest confound?",
        {"both": both, "first": first, "second": second, "none": "None: one causes the other"},
        wrong,
        luck,
        "Look for one thing that pushes up both.",
        f"{both} would push up both, with no need for one to cause the other.",
    )


def design_a_test(luck: Random) -> Choice:
    (thing, effect, who), count = luck.choice(CLAIMS), luck.randrange(200, 900, 100)
    options = {
        "coin": "Let a coin pick who gets it, then compare",
        "choose": "Let each one choose, then compare",
        "survey": f"Survey {count * 100:,} who already use it or do not",
        "all": "Give it to them all",
    }
    wrong = [
        Mistake("let-them-choose", "choose", "Those who choose it may differ in other ways too."),
        Mistake(
            "trusted-a-bigger-survey",
            "survey",
            "More data cuts down luck. It does not remove a confound.",
        ),
        Mistake("no-group-to-compare", "all", "Then whom will you compare with?"),
    ]
    return _choice(
        f"Can {thing} help {who} {effect}? You have {count} {who}. Which test can show a cause?",
        options,
        wrong,
        luck,
        "The groups should differ in just one way.",
        "A coin knows nothing about them. So the groups are alike, but for luck and what you test.",
    )


def weigh_a_gap(luck: Random) -> Choice:
    size, quiet = luck.choice((100, 200)), luck.randint(40, 60)
    gloated = quiet + luck.choice((-1, 1)) * luck.choice((2, 3, 4, 5, 6, 19, 22, 25))
    table = TwoWay(*(n * size // 100 for n in (gloated, 100 - gloated, quiet, 100 - quiet)))
    options = {
        "luck": "Luck alone could well give this gap",
        "effect": "This is good evidence of an effect",
        "proof": "This proves there is no effect",
        "wind": "The wind must explain it",
    }
    wrong = [
        Mistake("took-luck-for-an-effect", "effect", "Even groups that are alike differ a little.")
        if table.is_ordinary
        else Mistake("took-an-effect-for-luck", "luck", "Set the gap beside what luck gives."),
        Mistake(
            "claimed-proof",
            "proof",
            "A small effect can always hide."
            if table.is_ordinary
            else "A gap this big points to an effect, not away from one.",
        ),
        Mistake("blamed-a-confound", "wind", "A coin pays no heed to the wind."),
    ]
    verdict = (
        "within what luck gives, so it is not evidence of an effect"
        if table.is_ordinary
        else "more than luck gives, and the coin rules out a confound"
    )
    return _choice(
        f"In a new game, a coin picks who gloats. Of {size} gloaters, {gloated}% win. Of {size} "
        f"quiet players, {quiet}% win. Luck alone seldom gives a gap of over {table.margin:.0f} "
        "percentage points. What can you say?",
        options,
        wrong,
        luck,
        "Take the smaller share from the larger. Is the gap more than luck gives?",
        f"The gap is {abs(table.gap):.0f} percentage points. That is {verdict}.",
    )

"""Questions on what a study can show."""

from collections.abc import Callable
from random import Random

from dicekit.course.does_gloating_hurt.races import TwoWay
from dicekit.language import sentences, tr, trn
from dicekit.teaching import Choice, Mistake

# A pattern, what lies behind it, a cause of its first half only, and one of its second half only.
PATTERNS = (
    (
        tr("On days when more ice cream is sold, more people get sunburnt."),
        *(tr("Sunny weather"), tr("The price of ice cream"), tr("Forgetting sun cream")),
    ),
    (
        tr("In a primary school, children with bigger shoes read better."),
        *(tr("Age"), tr("Buying shoes with room to grow"), tr("Bedtime stories")),
    ),
    (
        tr("On days when more umbrellas are sold, more cars skid."),
        *(tr("Rain"), tr("A sale on umbrellas"), tr("Worn tyres")),
    ),
    (
        tr("Teams that do more goal dances win more games."),
        *(tr("Scoring goals"), tr("A love of dancing"), tr("A good goalkeeper")),
    ),
)
# Each claim to test, and whom there is to test it on.
CLAIMS: tuple[tuple[str, Callable[[int], str]], ...] = (
    (
        tr("Can a lucky charm help runners win races?"),
        lambda n: trn("You have {n} runner.", "You have {n} runners.", n),
    ),
    (
        tr("Can a new app help pupils pass tests?"),
        lambda n: trn("You have {n} pupil.", "You have {n} pupils.", n),
    ),
    (
        tr("Can a warm-up help players score goals?"),
        lambda n: trn("You have {n} player.", "You have {n} players.", n),
    ),
    (
        tr("Can an eye mask help campers sleep?"),
        lambda n: trn("You have {n} camper.", "You have {n} campers.", n),
    ),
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
            "explains-the-first-only",
            "first",
            tr("That could explain the first half. And the rest?"),
        ),
        Mistake(
            "explains-the-second-only", "second", tr("That could explain just the second half.")
        ),
        Mistake("took-a-link-for-a-cause", "none", tr("A link is not proof.")),
    ]
    return _choice(
        sentences(pattern, tr("What is the likeliest confound?")),
        {"both": both, "first": first, "second": second, "none": tr("None: one causes the other")},
        wrong,
        luck,
        tr("Look for one thing that pushes up both."),
        tr("{cause} would push up both, with no need for one to cause the other.", cause=both),
    )


def design_a_test(luck: Random) -> Choice:
    (claim, you_have), count = luck.choice(CLAIMS), luck.randrange(200, 900, 100)
    options = {
        "coin": tr("Let a coin pick who gets it, then compare"),
        "choose": tr("Let each one choose, then compare"),
        "survey": tr("Survey {people} who already use it or do not", people=count * 100),
        "all": tr("Give it to them all"),
    }
    wrong = [
        Mistake(
            "let-them-choose", "choose", tr("Those who choose it may differ in other ways too.")
        ),
        Mistake(
            "trusted-a-bigger-survey",
            "survey",
            tr("More data cuts down luck. It does not remove a confound."),
        ),
        Mistake("no-group-to-compare", "all", tr("Then whom will you compare with?")),
    ]
    return _choice(
        sentences(claim, you_have(count), tr("Which test can show a cause?")),
        options,
        wrong,
        luck,
        tr("The groups should differ in just one way."),
        tr(
            "A coin knows nothing about them. So the groups are alike, but for luck and what you "
            "test."
        ),
    )


def weigh_a_gap(luck: Random) -> Choice:
    size, quiet = luck.choice((100, 200)), luck.randint(40, 60)
    gloated = quiet + luck.choice((-1, 1)) * luck.choice((2, 3, 4, 5, 6, 19, 22, 25))
    table = TwoWay(*(n * size // 100 for n in (gloated, 100 - gloated, quiet, 100 - quiet)))
    options = {
        "luck": tr("Luck alone could well give this gap"),
        "effect": tr("This is good evidence of an effect"),
        "proof": tr("This proves there is no effect"),
        "wind": tr("The wind must explain it"),
    }
    wrong = [
        Mistake(
            "took-luck-for-an-effect", "effect", tr("Even groups that are alike differ a little.")
        )
        if table.is_ordinary
        else Mistake("took-an-effect-for-luck", "luck", tr("Set the gap beside what luck gives.")),
        Mistake(
            "claimed-proof",
            "proof",
            tr("A small effect can always hide.")
            if table.is_ordinary
            else tr("A gap this big points to an effect, not away from one."),
        ),
        Mistake("blamed-a-confound", "wind", tr("A coin pays no heed to the wind.")),
    ]
    gap = round(abs(table.gap))
    verdict = (
        tr("That is within what luck gives, so it is not evidence of an effect.")
        if table.is_ordinary
        else tr("That is more than luck gives, and the coin rules out a confound.")
    )
    text = sentences(
        tr("In a new game, a coin picks who gloats."),
        trn("Of {n} gloater, {share}% win.", "Of {n} gloaters, {share}% win.", size, share=gloated),
        trn(
            "Of {n} quiet player, {share}% win.",
            "Of {n} quiet players, {share}% win.",
            size,
            share=quiet,
        ),
        trn(
            "Luck alone seldom gives a gap of over {n} percentage point. What can you say?",
            "Luck alone seldom gives a gap of over {n} percentage points. What can you say?",
            round(table.margin),
        ),
    )
    return _choice(
        text,
        options,
        wrong,
        luck,
        tr("Take the smaller share from the larger. Is the gap more than luck gives?"),
        sentences(
            trn("The gap is {n} percentage point.", "The gap is {n} percentage points.", gap),
            verdict,
        ),
    )

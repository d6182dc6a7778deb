"""Lesson 7: what a fair die does in a few rolls and in very many."""

from collections.abc import Mapping
from fractions import Fraction
from math import factorial

from dicekit.boston.turns import D6, SIDES
from dicekit.chance.spelling import percent_text
from dicekit.course.fair_dice import first_forms, mistakes, questions
from dicekit.course.fair_dice.lab import OWN_ROLLS
from dicekit.course.fair_dice.weather import WEATHER, named, named_chances, weather_row
from dicekit.course.shared.words import share_text
from dicekit.curriculum import Experiment, Finding, Plan
from dicekit.language import commas, tr
from dicekit.teaching.questions import Explain, Prediction
from dicekit.teaching.revised import Revised

EACH = OWN_ROLLS // SIDES
VOYAGE = 600
STORMS = VOYAGE * WEATHER.distribution["stormy"]
KINDS = len(WEATHER.different_faces)


def chance_of_level_bars() -> Fraction:
    """That every face comes equally often in a learner's own rolls."""
    return Fraction(factorial(OWN_ROLLS) // factorial(EACH) ** SIDES, SIDES**OWN_ROLLS)


def _read_faces(counts: Mapping[int, int]) -> str:
    low, high = (share_text(counts, end(counts, key=counts.__getitem__)) for end in (min, max))
    return tr(
        "The shares run from {low} to {high}, and six has {six}. "
        "Is that more level than your tally?",
        low=low,
        high=high,
        six=share_text(counts, 6),
    )


def _read_weather(counts: Mapping[str, int]) -> str:
    shares = commas(
        tr("{weather} {share}", weather=named(kind), share=share_text(counts, kind))
        for kind in WEATHER.different_faces
    )
    return tr(
        "The shares are {shares}. Equal shares would be {equal} each.",
        shares=shares,
        equal=percent_text(Fraction(1, KINDS)),
    )


PLAN = Plan(
    tr("Fair dice"),
    ages=(10, 13),
    blurb=tr("Unmask a mystery die."),
    strand=tr("Probability"),
    questions={
        "scale": questions.scale,
        "share": questions.share,
        "fair-chance": questions.fair_chance,
        "painted-die": questions.painted_die,
        "expect": Revised(first_forms.expect, questions.bag),
        "hidden-faces": Revised(first_forms.hidden_faces, questions.hidden_spinner),
        "evidence": questions.evidence,
    },
    ticket=(
        Revised(questions.painted_die, questions.cards),
        Revised(first_forms.expect, questions.spinner),
        Revised(questions.evidence, questions.coins),
    ),
    why=Explain(
        tr(
            "Jo rolls a die 12 times and gets no six. Jo says, “This die is biased!” Do you agree? "
            "Say why, and what Jo should do next."
        ),
        model=tr(
            "It is too soon to tell. A fair die gives no six in 12 rolls about {share} of the "
            "time, because small samples wobble. Jo should roll hundreds of times, "
            "and see whether the relative frequency of six settles near {chance}.",
            share=percent_text((1 - D6.distribution[6]) ** 12, 0),
            chance=D6.distribution[6],
        ),
    ),
    predictions={
        "hardest": Prediction(
            tr("Which number is the hardest to roll on an ordinary die?"),
            {
                "one": tr("One"),
                "six": tr("Six"),
                "some-other-number": tr("Some other number"),
                "they-are-all-the-same": tr("They are all the same"),
            },
            tr(
                "They are all the same: each face has a chance of {chance}. Six may feel hardest "
                "because games make us wait for it, and we remember the waiting.",
                chance=D6.distribution[6],
            ),
            after=["lab"],
        ),
        "level": Prediction(
            tr(
                "Everyone in a class rolls an ordinary die {rolls} times. "
                "How many of them will get each face exactly {each} times?",
                rolls=OWN_ROLLS,
                each=EACH,
            ),
            {
                "nearly-everyone": tr("Nearly everyone"),
                "about-half": tr("About half"),
                "a-few": tr("A few"),
                "most-likely-nobody": tr("Most likely nobody"),
            },
            tr(
                "Most likely nobody. It happens to about 1 person in {people}. "
                "Even a fair die wobbles in a small sample.",
                people=int(round(1 / chance_of_level_bars(), -2)),
            ),
            after=["lab"],
        ),
        "storms": Prediction(
            tr(
                "The weather die in Boats can show calm, ideal or stormy weather. "
                "In {rolls} rolls, about how many will be stormy?",
                rolls=VOYAGE,
            ),
            {
                f"about-{n}": tr("About {number}", number=n)
                for n in (VOYAGE * faces // SIDES for faces in range(1, 5))
            },
            tr(
                "About {storms}. There are {kinds} kinds of weather, "
                "but they are not equally likely. Just {ways} face of the {sides} is stormy.",
                storms=STORMS,
                kinds=KINDS,
                ways=WEATHER.faces.count("stormy"),
                sides=len(WEATHER.faces),
            ),
            pictures=[weather_row(WEATHER.different_faces)],
            after=["weather-lab"],
        ),
    },
    experiments={
        "faces": Experiment(
            tr("The ordinary die"),
            D6,
            outcome=tr("Face"),
            size=OWN_ROLLS,
            prediction="hardest",
            reading=_read_faces,
            how=tr("Roll an ordinary die."),
        ),
        "weather": Experiment(
            tr("The weather die"),
            WEATHER,
            outcome=tr("Weather"),
            exact=named_chances(WEATHER),
            size=OWN_ROLLS,
            prediction="storms",
            reading=_read_weather,
            how=tr("Roll the Weather Condition die. A sun means calm weather."),
        ),
    },
    findings={
        "settling": Finding(
            [
                tr("In a few rolls, the relative frequencies jump about."),
                tr(
                    "In very many rolls, each one settles near {chance}.", chance=D6.distribution[6]
                ),
                tr("So more rolls give a better estimate of the probability."),
            ],
            after=["hardest", "lab"],
        ),
        "summary": Finding(
            [
                tr("On a fair die, each outcome has the same probability."),
                tr("Kinds of weather need not be equally likely. Count the faces."),
                tr(
                    "With more rolls, experimental probability settles near theoretical "
                    "probability."
                ),
                tr("The smaller the bias, the more rolls it takes to find it."),
            ],
            after=["lab", "weather-lab", "mystery"],
        ),
    },
    terms={
        tr("probability"): tr("How likely something is, from 0 to 1. It is also called chance."),
        tr("impossible"): tr("It can never happen. Its probability is 0."),
        tr("unlikely"): tr("It happens less than half of the time."),
        tr("even chance"): tr("It happens half of the time."),
        tr("likely"): tr("It happens more than half of the time."),
        tr("certain"): tr("It always happens. Its probability is 1."),
        tr("relative frequency"): tr(
            "How many times something happened, divided by the number of tries."
        ),
        tr("experimental probability"): tr(
            "A probability that you estimate from results. It is the relative frequency."
        ),
        tr("theoretical probability"): tr(
            "A probability that you work out by counting, with no rolling."
        ),
        tr("outcome"): tr("One thing that can happen, such as rolling a 4."),
        tr("sample space"): tr("All the possible outcomes."),
        tr("fair"): tr("A die, coin or spinner is fair if all its outcomes are equally likely."),
        tr("biased"): tr("Not fair: some outcomes come more often than they should."),
        tr("calm"): tr(
            "Weather that does not move your boat. The rules of Boats call it fair weather."
        ),
        tr("expect"): tr(
            "To find how many to expect, multiply the probability by the number of tries."
        ),
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=7,
    packages=["numpy"],
)

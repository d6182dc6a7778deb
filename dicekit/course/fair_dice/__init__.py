"""Lesson 7: what a fair die does in a few rolls and in very many."""

from collections.abc import Mapping
from fractions import Fraction
from math import factorial

from dicekit.boston.turns import D6, SIDES
from dicekit.chance.spelling import percent_text
from dicekit.course.fair_dice import first_forms, mistakes, questions
from dicekit.course.fair_dice.lab import OWN_ROLLS
from dicekit.course.fair_dice.weather import WEATHER, weather_row
from dicekit.course.shared.words import share_text
from dicekit.curriculum import Experiment, Finding, Plan
from dicekit.language import commas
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
    return (
        f"The shares run from {low} to {high}, and six has {share_text(counts, 6)}. "
        "Is that more level than your tally?"
    )


def _read_weather(counts: Mapping[str, int]) -> str:
    shares = commas(f"{kind} {share_text(counts, kind)}" for kind in WEATHER.different_faces)
    return (
        f"The shares are {shares}. Equal shares would be {percent_text(Fraction(1, KINDS))} each."
    )


PLAN = Plan(
    "Fair dice",
    ages=(10, 13),
    blurb="Unmask a mystery die.",
    strand="Probability",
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
        "Jo rolls a die 12 times and gets no six. Jo says, “This die is biased!” "
        "Do you agree? Say why, and what Jo should do next.",
        model=(
            "It is too soon to tell. A fair die gives no six in 12 rolls about "
            f"{percent_text((1 - D6.distribution[6]) ** 12, 0)} of the time, because small "
            "samples wobble. Jo should roll hundreds of times, and see whether the relative "
            f"frequency of six settles near {D6.distribution[6]}."
        ),
    ),
    predictions={
        "hardest": Prediction(
            "Which number is the hardest to roll on an ordinary die?",
            {
                "one": "One",
                "six": "Six",
                "some-other-number": "Some other number",
                "they-are-all-the-same": "They are all the same",
            },
            f"They are all the same: each face has a chance of {D6.distribution[6]}. Six may feel "
            "hardest because games make us wait for it, and we remember the waiting.",
            after=["lab"],
        ),
        "level": Prediction(
            f"Everyone in a class rolls an ordinary die {OWN_ROLLS} times. "
            f"How many of them will get each face exactly {EACH} times?",
            {
                "nearly-everyone": "Nearly everyone",
                "about-half": "About half",
                "a-few": "A few",
                "most-likely-nobody": "Most likely nobody",
            },
            f"Most likely nobody. It happens to about 1 person in "
            f"{int(round(1 / chance_of_level_bars(), -2)):,}. "
            "Even a fair die wobbles in a small sample.",
            after=["lab"],
        ),
        "storms": Prediction(
            "The weather die in Boats can show calm, ideal or stormy weather. "
            f"In {VOYAGE} rolls, about how many will be stormy?",
            {
                f"about-{n}": f"About {n}"
                for n in (VOYAGE * faces // SIDES for faces in range(1, 5))
            },
            f"About {STORMS}. There are {KINDS} kinds of weather, but they are not equally likely. "
            f"Just {WEATHER.faces.count('stormy')} face of the {len(WEATHER.faces)} is stormy.",
            pictures=[weather_row(WEATHER.different_faces)],
            after=["weather-lab"],
        ),
    },
    experiments={
        "faces": Experiment(
            "The ordinary die",
            D6,
            outcome="Face",
            size=OWN_ROLLS,
            prediction="hardest",
            reading=_read_faces,
            how="Roll an ordinary die.",
        ),
        "weather": Experiment(
            "The weather die",
            WEATHER,
            outcome="Weather",
            outcomes=WEATHER.different_faces,
            size=OWN_ROLLS,
            prediction="storms",
            reading=_read_weather,
            how="Roll the Weather Condition die. A sun means calm weather.",
        ),
    },
    findings={
        "settling": Finding(
            [
                "In a few rolls, the relative frequencies jump about.",
                f"In very many rolls, each one settles near {D6.distribution[6]}.",
                "So more rolls give a better estimate of the probability.",
            ],
            after=["hardest", "lab"],
        ),
        "summary": Finding(
            [
                "On a fair die, each outcome has the same probability.",
                "Kinds of weather need not be equally likely. Count the faces.",
                "With more rolls, experimental probability settles near theoretical probability.",
                "The smaller the bias, the more rolls it takes to find it.",
            ],
            after=["lab", "weather-lab", "mystery"],
        ),
    },
    terms={
        "probability": "How likely something is, from 0 to 1. It is also called chance.",
        "impossible": "It can never happen. Its probability is 0.",
        "unlikely": "It happens less than half of the time.",
        "even chance": "It happens half of the time.",
        "likely": "It happens more than half of the time.",
        "certain": "It always happens. Its probability is 1.",
        "relative frequency": "How many times something happened, divided by the number of tries.",
        "experimental probability": "A probability that you estimate from results. "
        "It is the relative frequency.",
        "theoretical probability": "A probability that you work out by counting, with no rolling.",
        "outcome": "One thing that can happen, such as rolling a 4.",
        "sample space": "All the possible outcomes.",
        "fair": "A die, coin or spinner is fair if all its outcomes are equally likely.",
        "biased": "Not fair: some outcomes come more often than they should.",
        "calm": "Weather that does not move your boat. The rules of Boats call it fair weather.",
        "expect": "To find how many to expect, multiply the probability by the number of tries.",
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=7,
    packages=["numpy"],
)

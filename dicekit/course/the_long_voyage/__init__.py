"""Lesson 12: waiting times, and a voyage as a Markov chain."""

from dicekit import boats
from dicekit.chance.spelling import percent_text
from dicekit.course.the_long_voyage import chains, mistakes, questions, waits
from dicekit.curriculum import Experiment, Finding, Plan
from dicekit.teaching import Explain, Prediction
from dicekit.teaching.pictures import DiceRow, Sea, Track

_BOARD = chains.BOARD


def _about_the_island() -> str:
    chances = waits.island_chances()
    likeliest = max(chances, key=chances.__getitem__)
    return (
        f"The likeliest wait is {likeliest} throw, with chance {chances[likeliest]}. Yet the mean "
        f"is {waits.mean_wait(waits.island_stay())}, because a few waits are very long."
    )


def _about_the_fjord() -> str:
    near, far = (boats.expected_turns(start=at, exact=True) for at in (waits.NEAR, waits.FAR))
    return (
        f"They take just as long: a mean of {near} turns for Red, and {far} for Blue. "
        "From every square of the fjord, just one face of the die gets a boat home."
    )


def _about_the_voyage() -> str:
    mode, mean = chains.likeliest_turn(), boats.expected_turns()
    return (
        f"It is much smaller. Turn {mode} is the likeliest, though its chance is only "
        f"{percent_text(boats.home_on_each_turn(mode)[mode])}. The mean is {mean:.1f} turns. "
        "A voyage can be far longer than usual, but not far shorter."
    )


def _summary() -> list[str]:
    mode, mean = chains.likeliest_turn(), boats.expected_turns()
    return [
        "With chance p on each try, the mean wait is 1/p.",
        "In the fjord, nearer is no quicker.",
        "A Markov chain moves chance along arrows.",
        f"A long tail pulls the mean of {mean:.1f} turns well past the mode of {mode}.",
    ]


PLAN = Plan(
    "The long voyage",
    ages=(15, 18),
    blurb="Waiting times and Markov chains.",
    strand="Probability",
    questions={
        "exactly": questions.free_on_a_throw,
        "mean-wait": questions.find_a_mean_wait,
        "still-waiting": questions.still_waiting,
        "one-step": questions.step_a_chain,
        "same-square": questions.same_square,
        "mean-voyage": questions.mean_of_a_voyage,
    },
    ticket=(questions.find_a_mean_wait, questions.step_a_chain, questions.mean_of_a_voyage),
    why=Explain(
        "In the fjord, does a boat next to home need fewer turns, on average, than a boat that has "
        "only just come in? Explain why.",
        model="No. Home needs the exact roll. On every square of the fjord just one face gives "
        "it, so each turn has the same chance of being the last. Moving closer only changes which "
        "face is needed.",
    ),
    predictions={
        "island-wait": Prediction(
            "A boat lands on an island. What is the likeliest wait until it is free?",
            {
                "1-throw": "1 throw",
                "2-throws": "2 throws",
                "3-throws": "3 throws",
                "all-are-equally-likely": "All are equally likely",
            },
            _about_the_island,
            pictures=[DiceRow(waits.WEATHER.faces)],
        ),
        "near-or-far": Prediction(
            f"Red is {_BOARD.home - waits.NEAR} square from home, and Blue is "
            f"{_BOARD.home - waits.FAR}. On average, who needs fewer turns?",
            {
                "red-by-a-lot": "Red, by a lot",
                "red-by-a-little": "Red, by a little",
                "they-take-just-as-long": "They take just as long",
                "blue": "Blue",
            },
            _about_the_fjord,
            pictures=[
                Track(waits.FAR, _BOARD.home, {"Red": waits.NEAR, "Blue": waits.FAR}, home=True)
            ],
            after=["fjord"],
        ),
        "likeliest": Prediction(
            "A boat sails alone from the start. Its voyage may be short or long. "
            "How does the likeliest number of turns compare with the mean?",
            {
                "it-is-much-smaller": "It is much smaller",
                "they-are-about-the-same": "They are about the same",
                "it-is-much-larger": "It is much larger",
            },
            _about_the_voyage,
            pictures=[Sea(_BOARD, {"Red": 0})],
            after=["spread"],
        ),
    },
    experiments={
        "escapes": Experiment(
            "Throws to get off an island",
            waits.island_wait,
            outcome="Throws",
            outcomes=waits.WAITS,
            exact=waits.island_chances,
            size=waits.ESCAPES,
            prediction="island-wait",
            reading=waits.pooled_reading,
            how="Throw the Weather Condition die until it is not fair. Count every throw, the "
            "last one too.",
        )
    },
    findings={
        "mean-wait-rule": Finding(
            [
                "Say each try frees you with chance p.",
                "Then W = 1 + (1 − p) × W, so p × W = 1.",
                "The mean wait is 1/p.",
            ],
            after=["scales"],
        ),
        "summary": Finding(_summary, after=["fjord", "scales", "spread"]),
    },
    terms={
        "mean": "The average over very many tries: add them all up, and divide by how many.",
        "mode": "The value that has the highest chance.",
        "independent": "One result does not change the chances of the other.",
        "markov chain": "A process in which the next step depends only on where you are now.",
        "states": "The places where a process can be, such as the squares of a board.",
        "absorbing": "A state is absorbing if you can enter it but never leave.",
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=6,
    rules_card="Boats",
    packages=["numpy"],
)

"""Lesson 12: waiting times, and a voyage as a Markov chain."""

from dicekit import boats
from dicekit.chance.spelling import decimal_text, percent_text
from dicekit.course.the_long_voyage import chains, mistakes, questions, waits
from dicekit.curriculum import Experiment, Finding, Plan
from dicekit.game.players import called
from dicekit.language import tr, trn
from dicekit.teaching import Explain, Prediction
from dicekit.teaching.pictures import DiceRow, Sea, Track

_BOARD = chains.BOARD


def _about_the_island() -> str:
    chances = waits.island_chances()
    likeliest = max(chances, key=chances.__getitem__)
    return trn(
        "The likeliest wait is {n} throw, with chance {chance}. Yet the mean is {mean}, because a "
        "few waits are very long.",
        "The likeliest wait is {n} throws, with chance {chance}. Yet the mean is {mean}, because a "
        "few waits are very long.",
        int(likeliest),
        chance=chances[likeliest],
        mean=waits.mean_wait(waits.island_stay()),
    )


def _about_the_fjord() -> str:
    near, far = (boats.expected_turns(start=at, exact=True) for at in (waits.NEAR, waits.FAR))
    return trn(
        "They take just as long: a mean of {n} turn for Red, and {far} for Blue. From every square "
        "of the fjord, just one face of the die gets a boat home.",
        "They take just as long: a mean of {n} turns for Red, and {far} for Blue. From every "
        "square of the fjord, just one face of the die gets a boat home.",
        near,
        far=far,
    )


def _about_the_voyage() -> str:
    mode, mean = chains.likeliest_turn(), boats.expected_turns()
    return tr(
        "It is much smaller. Turn {mode} is the likeliest, though its chance is only {chance}. The "
        "mean is {mean} turns. A voyage can be far longer than usual, but not far shorter.",
        mode=mode,
        chance=percent_text(boats.home_on_each_turn(mode)[mode]),
        mean=decimal_text(mean, 1),
    )


def _summary() -> list[str]:
    mode, mean = chains.likeliest_turn(), boats.expected_turns()
    return [
        tr("With chance p on each try, the mean wait is 1/p."),
        tr("In the fjord, nearer is no quicker."),
        tr("A Markov chain moves chance along arrows."),
        tr(
            "A long tail pulls the mean of {mean} turns well past the mode of {mode}.",
            mean=decimal_text(mean, 1),
            mode=mode,
        ),
    ]


PLAN = Plan(
    tr("The long voyage"),
    ages=(15, 18),
    blurb=tr("Waiting times and Markov chains."),
    strand=tr("Probability"),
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
        tr(
            "In the fjord, does a boat next to home need fewer turns, on average, than a boat that "
            "has only just come in? Explain why."
        ),
        model=tr(
            "No. Home needs the exact roll. On every square of the fjord just one face gives "
            "it, so each turn has the same chance of being the last. Moving closer only changes "
            "which face is needed."
        ),
    ),
    predictions={
        "island-wait": Prediction(
            tr("A boat lands on an island. What is the likeliest wait until it is free?"),
            {
                "1-throw": tr("1 throw"),
                "2-throws": tr("2 throws"),
                "3-throws": tr("3 throws"),
                "all-are-equally-likely": tr("All are equally likely"),
            },
            _about_the_island,
            pictures=[DiceRow(waits.WEATHER.faces)],
        ),
        "near-or-far": Prediction(
            trn(
                "Red is {n} square from home, and Blue is {far}. On average, who needs fewer "
                "turns?",
                "Red is {n} squares from home, and Blue is {far}. On average, who needs fewer "
                "turns?",
                _BOARD.home - waits.NEAR,
                far=_BOARD.home - waits.FAR,
            ),
            {
                "red-by-a-lot": tr("Red, by a lot"),
                "red-by-a-little": tr("Red, by a little"),
                "they-take-just-as-long": tr("They take just as long"),
                "blue": called("Blue"),
            },
            _about_the_fjord,
            pictures=[
                Track(waits.FAR, _BOARD.home, {"Red": waits.NEAR, "Blue": waits.FAR}, home=True)
            ],
            after=["fjord"],
        ),
        "likeliest": Prediction(
            tr(
                "A boat sails alone from the start. Its voyage may be short or long. "
                "How does the likeliest number of turns compare with the mean?"
            ),
            {
                "it-is-much-smaller": tr("It is much smaller"),
                "they-are-about-the-same": tr("They are about the same"),
                "it-is-much-larger": tr("It is much larger"),
            },
            _about_the_voyage,
            pictures=[Sea(_BOARD, {"Red": 0})],
            after=["spread"],
        ),
    },
    experiments={
        "escapes": Experiment(
            tr("Throws to get off an island"),
            waits.island_wait,
            outcome=tr("Throws"),
            outcomes=waits.WAITS,
            exact=waits.island_chances,
            size=waits.ESCAPES,
            prediction="island-wait",
            reading=waits.pooled_reading,
            how=tr(
                "Throw the Weather Condition die until it is not fair. Count every throw, the "
                "last one too."
            ),
        )
    },
    findings={
        "mean-wait-rule": Finding(
            [
                tr("Say each try frees you with chance p."),
                tr("Then W = 1 + (1 − p) × W, so p × W = 1."),
                tr("The mean wait is 1/p."),
            ],
            after=["scales"],
        ),
        "summary": Finding(_summary, after=["fjord", "scales", "spread"]),
    },
    terms={
        tr("mean"): tr(
            "The average over very many tries: add them all up, and divide by how many."
        ),
        tr("mode"): tr("The value that has the highest chance."),
        tr("independent"): tr("One result does not change the chances of the other."),
        tr("markov chain"): tr(
            "A process in which the next step depends only on where you are now."
        ),
        tr("states"): tr("The places where a process can be, such as the squares of a board."),
        tr("absorbing"): tr("A state is absorbing if you can enter it but never leave."),
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=6,
    rules_card="Boats",
    packages=["numpy"],
)

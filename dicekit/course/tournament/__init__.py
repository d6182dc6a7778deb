"""Lesson 6: tallies, a bar chart, and a champion who has no skill at all."""

from dicekit.course.tournament import mistakes, questions
from dicekit.course.tournament.cup import champions_chance
from dicekit.course.tournament.rounds import EXPERIMENT, long_run
from dicekit.curriculum import Finding, Plan
from dicekit.language import tr
from dicekit.teaching import Prediction

PLAN = Plan(
    tr("Tournament"),
    ages=(8, 11),
    blurb=tr("Tally the wins. Who is the champion?"),
    strand=tr("Matchplay"),
    questions={
        "read-a-tally": questions.read_a_tally,
        "read-a-bar": questions.read_a_bar,
        "how-many-more": questions.how_many_more,
        "two-against-one": questions.two_against_one,
        "next-champion": questions.next_champion,
    },
    ticket=(questions.read_a_tally, questions.how_many_more, questions.next_champion),
    predictions={
        "class-rounds": Prediction(
            tr("A whole class plays lots of rounds against Robot. What will they see?"),
            {
                "far-more-wins-than-losses": tr("Far more wins than losses"),
                "far-more-losses-than-wins": tr("Far more losses than wins"),
                "wins-and-losses-close-with-few-ties": tr("Wins and losses close, with few ties"),
                "wins-ties-and-losses-all-close": tr("Wins, ties and losses all close"),
            },
            long_run,
        ),
        "champion-again": Prediction(
            tr(
                "The same players play many more tournaments. "
                "How often will the first champion win the cup?"
            ),
            {
                "nearly-every-time": tr("Nearly every time"),
                "more-than-the-others": tr("More than the others"),
                "as-often-as-the-others": tr("As often as the others"),
                "never-again": tr("Never again"),
            },
            champions_chance,
            after=["rematches"],
        ),
    },
    experiments={"rounds": EXPERIMENT},
    findings={
        "luck-or-skill": Finding(
            [
                tr("A tally counts things as they happen. A bar chart helps you compare them."),
                tr("Every tournament has a champion, even when it is all luck."),
                tr("To test for skill, play again and again."),
            ],
            after=["champion-again", "rematches"],
        )
    },
    terms={
        tr("round"): tr(
            "Roll three dice, then two, then one. Keep the highest each time, and add them."
        ),
        tr("tally"): tr("A way to count as you go. You make one mark for each thing."),
        tr("bundle"): tr("Five marks in a tally: four down, and one across them."),
        tr("bar chart"): tr("A picture of counts. A taller bar means more."),
        tr("scale"): tr("The numbers up the side of a chart."),
        tr("champion"): tr("The winner of the whole tournament. A tied round is not a win."),
    },
    mistakes=mistakes.LABELS,
    ticket_mistakes=mistakes.ON_THE_TICKET,
    coded_questions=5,
    packages=["numpy"],
)

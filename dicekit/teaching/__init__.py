"""Questions, the judging of answers, and a learner's progress."""

from dicekit.teaching import pictures
from dicekit.teaching.judging import Mistake, Verdict, judge
from dicekit.teaching.questions import Choice, Explain, Number, Prediction, Tap

__all__ = [
    "Choice",
    "Explain",
    "Mistake",
    "Number",
    "Prediction",
    "Tap",
    "Verdict",
    "judge",
    "pictures",
]

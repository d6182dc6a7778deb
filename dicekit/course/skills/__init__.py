"""The skills that Practice serves. Each has a module, and none belongs to one lesson."""

from dicekit.course.skills.count_on import COUNT_ON
from dicekit.course.skills.equally_likely import EQUALLY_LIKELY
from dicekit.course.skills.likelihood import LIKELIHOOD

# Links and codes know a skill by its place here, so a new one goes at the end.
SKILLS = (
    COUNT_ON,
    LIKELIHOOD,
    EQUALLY_LIKELY,
)

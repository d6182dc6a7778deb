"""The skills that Practice serves, with a module for each."""

from dicekit.course.skills.adding_dice import ADDING_DICE
from dicekit.course.skills.arrangements import ARRANGEMENTS
from dicekit.course.skills.charts import CHARTS
from dicekit.course.skills.comparing import COMPARING
from dicekit.course.skills.compound_events import COMPOUND_EVENTS
from dicekit.course.skills.conditional import CONDITIONAL
from dicekit.course.skills.count_on import COUNT_ON
from dicekit.course.skills.counting import COUNTING
from dicekit.course.skills.distributions import DISTRIBUTIONS
from dicekit.course.skills.equally_likely import EQUALLY_LIKELY
from dicekit.course.skills.expected_counts import EXPECTED_COUNTS
from dicekit.course.skills.expected_value import EXPECTED_VALUE
from dicekit.course.skills.fair_decisions import FAIR_DECISIONS
from dicekit.course.skills.frequency_trees import FREQUENCY_TREES
from dicekit.course.skills.independence import INDEPENDENCE
from dicekit.course.skills.independent_events import INDEPENDENT_EVENTS
from dicekit.course.skills.likelihood import LIKELIHOOD
from dicekit.course.skills.payoffs import PAYOFFS
from dicekit.course.skills.relative_frequency import RELATIVE_FREQUENCY
from dicekit.course.skills.sample_size import SAMPLE_SIZE
from dicekit.course.skills.sample_spaces import SAMPLE_SPACES
from dicekit.course.skills.simulations import SIMULATIONS
from dicekit.course.skills.strategies import STRATEGIES
from dicekit.course.skills.sum_to_one import SUM_TO_ONE
from dicekit.course.skills.totals import TOTALS
from dicekit.course.skills.venn_diagrams import VENN_DIAGRAMS
from dicekit.course.skills.without_replacement import WITHOUT_REPLACEMENT

# Links and codes know a skill by its place here, so a new one goes at the end.
SKILLS = (
    COUNTING,
    COMPARING,
    COUNT_ON,
    ADDING_DICE,
    TOTALS,
    CHARTS,
    LIKELIHOOD,
    EQUALLY_LIKELY,
    RELATIVE_FREQUENCY,
    EXPECTED_COUNTS,
    SAMPLE_SIZE,
    SAMPLE_SPACES,
    COMPOUND_EVENTS,
    SIMULATIONS,
    SUM_TO_ONE,
    FREQUENCY_TREES,
    VENN_DIAGRAMS,
    INDEPENDENT_EVENTS,
    WITHOUT_REPLACEMENT,
    CONDITIONAL,
    INDEPENDENCE,
    FAIR_DECISIONS,
    DISTRIBUTIONS,
    EXPECTED_VALUE,
    PAYOFFS,
    ARRANGEMENTS,
    STRATEGIES,
)

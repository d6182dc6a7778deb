"""What the simulator says."""

from fractions import Fraction

from dicekit.chance import Simulation
from dicekit.chance.simulation import TOO_LARGE, has_numbers, results_of
from dicekit.chance.spelling import percent_text
from dicekit.chance.trial_rules import MOST_DRAWS
from dicekit.teaching.bench import Run

KIND_NAMES = {"coin": "Coin", "spinner": "Spinner", "die": "Die", "bag": "Bag"}
TESTS = {"at least": "It is at least", "exactly": "It is exactly", "at most": "It is at most"}
LONGEST_DENOMINATOR = 100_000
WORTH_A_NOTE = Fraction(1, 10_000)


def stops(design: Simulation) -> dict[str, str]:
    """The ways for a trial to end, by the ids that `designing.with_rule` takes."""
    return {
        "draws": "Draw this many times",
        **{f"result:{one}": f"Until this many are “{one}”" for one in results_of(design.devices)},
        **({"total": "Until the total reaches"} if has_numbers(design.devices) else {}),
        "repeat": "Until a result comes again",
        "all": "Until every result has come",
    }


def records(design: Simulation) -> dict[str, str]:
    on_numbers = {"total": "The total", "highest": "The highest", "lowest": "The lowest"}
    return {
        **(on_numbers if has_numbers(design.devices) else {}),
        **{f"count:{one}": f"How many are “{one}”" for one in results_of(design.devices)},
        "draws": "How many draws it took",
        "different": "How many different results",
    }


def short_fraction(chance: Fraction) -> str:
    return str(chance) if 1 < chance.denominator <= LONGEST_DENOMINATOR else ""


def note(run: Run) -> str:
    """Any limit that the figures have met."""
    design = run.design
    if not design.is_countable:
        said, share = [TOO_LARGE], Fraction(run.cut_short, run.trials)
    else:
        said, share = [], design.chance_cut_short()
    if run.cut_short or share >= WORTH_A_NOTE:
        said.append(
            f"A trial is cut short after {MOST_DRAWS} draws, or when a bag is empty. That happens "
            f"to {percent_text(share)} of these trials, and the figures count them as they stand."
        )
    return " ".join(said)

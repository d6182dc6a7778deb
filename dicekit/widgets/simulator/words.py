"""What the simulator says."""

from fractions import Fraction

from dicekit.chance import Device, Simulation
from dicekit.chance.device import result_name
from dicekit.chance.simulation import TOO_LARGE, has_numbers, results_of
from dicekit.chance.spelling import fraction_text, percent_text
from dicekit.chance.trial_rules import MOST_DRAWS
from dicekit.language import commas, sentences, tr
from dicekit.teaching.bench import Run

KIND_NAMES = {"coin": tr("Coin"), "spinner": tr("Spinner"), "die": tr("Die"), "bag": tr("Bag")}
TESTS = {
    "at least": tr("It is at least"),
    "exactly": tr("It is exactly"),
    "at most": tr("It is at most"),
}
LONGEST_DENOMINATOR = 100_000
WORTH_A_NOTE = Fraction(1, 10_000)


def description(device: Device) -> str:
    pieces = (
        tr("{result} × {pieces}", result=result_name(result), pieces=count)
        for result, count in device.pieces
    )
    return tr("{device}: {pieces}", device=KIND_NAMES[device.kind], pieces=commas(pieces))


def stops(design: Simulation) -> dict[str, str]:
    """The ways for a trial to end, by the ids that `designing.with_rule` takes."""
    on_results = {
        f"result:{one}": tr("Until this many are “{result}”", result=result_name(one))
        for one in results_of(design.devices)
    }
    return {
        # Translators: A box with the number stands after each of these, in a narrow list.
        "draws": tr("Draw this many times"),
        **on_results,
        **({"total": tr("Until the total reaches")} if has_numbers(design.devices) else {}),
        "repeat": tr("Until a result comes again"),
        "all": tr("Until every result has come"),
    }


def records(design: Simulation) -> dict[str, str]:
    on_numbers = {
        "total": tr("The total"),
        "highest": tr("The highest"),
        "lowest": tr("The lowest"),
    }
    on_results = {
        f"count:{one}": tr("How many are “{result}”", result=result_name(one))
        for one in results_of(design.devices)
    }
    return {
        **(on_numbers if has_numbers(design.devices) else {}),
        **on_results,
        "draws": tr("How many draws it took"),
        "different": tr("How many different results"),
    }


def short_fraction(chance: Fraction) -> str:
    return fraction_text(chance) if 1 < chance.denominator <= LONGEST_DENOMINATOR else ""


def note(run: Run) -> str:
    """Any limit that the figures have met."""
    design = run.design
    if not design.is_countable:
        said, share = [TOO_LARGE], Fraction(run.cut_short, run.trials)
    else:
        said, share = [], design.chance_cut_short()
    if run.cut_short or share >= WORTH_A_NOTE:
        said.append(
            tr(
                "A trial is cut short after {most} draws, or when a bag is empty. That happens "
                "to {share} of these trials, and the figures count them as they stand.",
                most=MOST_DRAWS,
                share=percent_text(share),
            )
        )
    return sentences(*said)

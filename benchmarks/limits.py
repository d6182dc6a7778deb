"""Large questions, each asked in a new Python: the memory that they take, or how soon they fail."""

from collections.abc import Mapping

from benchmarks.report import Report
from benchmarks.timing import alone

MOST_MB = 300
REFUSING = "try:\n    {}\nexcept ValueError:\n    pass\nelse:\n    raise SystemExit('not refused')"


def at_scale(report: Report, setup: str, works: Mapping[str, str]) -> None:
    for what, work in works.items():
        seconds, peak = alone(setup, work)
        report.at_most(f"{what}: {seconds:.2f} s, and MB", peak, MOST_MB)


def refusals(report: Report, setup: str, works: Mapping[str, str], most_seconds: float) -> None:
    print("Refusing")
    for what, work in works.items():
        seconds, peak = alone(setup, REFUSING.format(work))
        report.at_most(f"{what}: {peak:.0f} MB, and seconds", seconds, most_seconds)

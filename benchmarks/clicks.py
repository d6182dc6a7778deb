"""A Boats roll against a bare Label and a pyplot redraw, and click 1,000 against the first."""

import sys
from statistics import median

from benchmarks.clicking import Clicker, opened, side_by_side
from benchmarks.report import Report
from benchmarks.subjects import LABEL, LONG_RACE, PYPLOT, race
from tests.support.servers import Server


def against_peers(report: Report) -> None:
    subjects = {"a bare Label": LABEL, "a Boats roll": race(), "Output and pyplot": PYPLOT}
    label, roll, redraw = side_by_side(subjects).values()
    report.at_least("times sooner than pyplot", median(redraw.times) / median(roll.times), 6)
    report.at_most("times a bare Label", median(roll.times) / median(label.times), 2.5)
    report.at_most("bytes a click, median", median(roll.sizes), 8000)


def footprint(server: Server, clicker: Clicker) -> dict[str, float]:
    clicker.page.wait_for_timeout(3000)
    tools = clicker.page.context.new_cdp_session(clicker.page)
    tools.send("HeapProfiler.collectGarbage")
    return {
        "kernel memory": server.kernels()[0].memory_info().rss,
        "page memory": tools.send("Runtime.getHeapUsage")["usedSize"],
        "page nodes": tools.send("Memory.getDOMCounters")["nodes"],
    }


def over_a_thousand(report: Report) -> None:
    with opened({"race": LONG_RACE}) as (server, clickers):
        clicker, footprints = clickers["race"], []
        for clicks in (100, 900):
            for _ in range(clicks):
                clicker.click()
            footprints.append(footprint(server, clicker))
    first, last = (median(times) for times in (clicker.times[:100], clicker.times[-100:]))
    report.at_most("time of clicks 901 to 1,000, to that of 1 to 100", last / first, 1.15)
    for what, before in footprints[0].items():
        report.at_most(
            f"{what} after 1,000 clicks, to after 100", footprints[1][what] / before, 1.1
        )


if __name__ == "__main__":
    report = Report()
    against_peers(report)
    over_a_thousand(report)
    sys.exit(bool(report.missed))

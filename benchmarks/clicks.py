"""A Boats roll against a bare Label and a pyplot redraw, and click 1,000 against the first."""

import sys

from benchmarks.clicking import Clicker, opened, side_by_side, take_turns
from benchmarks.report import Report
from benchmarks.servers import mebibytes
from benchmarks.subjects import LABEL, LONG_RACE, PYPLOT, RACE
from tests.support.servers import Server

# The page clicks by itself, since each call from Playwright leaves a script in its memory.
PLAY_ON = """async (clicks) => {
  const sentence = document.querySelector(".dk-sentence").closest(".dk-panel");
  for (let click = 0; click < clicks; click++) {
    const before = sentence.dataset.revision;
    document.querySelector(".dk-roll:enabled, .dk-choice:enabled").click();
    while (sentence.dataset.revision === before) await new Promise((done) => setTimeout(done, 5));
  }
}"""


def against_peers(report: Report) -> None:
    subjects = {
        "a bare Label, under Voila": LABEL,
        "a Boats roll": RACE,
        "Output and pyplot": PYPLOT,
    }
    label, roll, redraw = side_by_side(subjects)
    report.at_least("times sooner than pyplot", redraw.time / roll.time, 6)
    report.at_most("times a bare Label", roll.time / label.time, 2)
    report.at_most("bytes a click, at the most", max(roll.sizes), 8000)


def footprint(server: Server, clicker: Clicker) -> dict[str, float]:
    clicker.page.wait_for_timeout(3000)
    tools = clicker.page.context.new_cdp_session(clicker.page)
    tools.send("HeapProfiler.collectGarbage")
    return {
        "server memory": mebibytes(server),
        "page memory": tools.send("Runtime.getHeapUsage")["usedSize"],
        "page nodes": tools.send("Memory.getDOMCounters")["nodes"],
    }


def over_a_thousand(report: Report) -> None:
    subjects = {"after 1,000 clicks": LONG_RACE, "at the start": LONG_RACE}
    with opened(subjects) as (server, pages):
        old, new = pages.values()
        old.page.evaluate(PLAY_ON, 100)
        before = footprint(server, old)
        old.page.evaluate(PLAY_ON, 900)
        after = footprint(server, old)
        take_turns(pages)
    report.at_most("time of a late click, to an early one", old.time / new.time, 1.15)
    for what in before:
        report.at_most(f"{what} after 1,000 clicks, to after 100", after[what] / before[what], 1.1)


if __name__ == "__main__":
    report = Report()
    against_peers(report)
    over_a_thousand(report)
    sys.exit(bool(report.missed))

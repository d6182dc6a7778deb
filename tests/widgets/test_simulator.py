"""The simulator as a widget: building by clicks, and what it shows of a run."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from dicekit.chance import Device, Simulation
from dicekit.language.languages import Language, speaking
from dicekit.teaching.bench import Bench, Run
from dicekit.widgets import Simulator
from dicekit.widgets.panel import FAULT
from dicekit.widgets.simulator import looks, results
from tests.support.monkey import Monkey
from tests.support.panels import act, text

D6 = Device("die", 6)


def test_a_bag_is_built_by_clicks_and_its_exact_answer_stands_beside_the_run():
    bench = Simulator(seed=1)
    act(bench, "kind", "bag")
    act(bench, "replace")
    act(bench, "pieces", "0+")
    act(bench, "rename", **{"name-0": " <i>gold "})
    act(bench, "goal", goal="2")
    bag = Device("bag", {"<i>gold": 4, "blue": 2}, replace=False)
    assert bench.simulation == Simulation(bag, number=2, success="exactly", goal=2)
    assert "<i>gold" not in bench.html
    assert "40.0%" not in text(bench)
    act(bench, "run", 1_000)
    assert f"{bench.counts[2]} of 1,000 Exact, for this design 40.0% 2/5" in text(bench)


def test_a_change_starts_a_new_run_and_undo_brings_the_old_one_back():
    bench = Simulator(seed=1)
    act(bench, "run", 20)
    before = bench.simulation, bench.counts
    act(bench, "kind", "die")
    assert (bench.simulation, bench.counts) == before
    act(bench, "kind", "coin")
    assert (bench.counts, bench.simulation.record) == ({}, "count")
    act(bench, "undo")
    assert (bench.simulation, bench.counts) == before


def test_devices_are_added_changed_and_removed_one_at_a_time():
    bench = Simulator()
    act(bench, "device", "add")
    act(bench, "pieces", "0-")
    assert bench.simulation.devices == (D6, Device("die", 5))
    act(bench, "device", 0)
    for _ in range(2):
        act(bench, "device", "remove")
    assert bench.simulation.devices == (Device("die", 5),)


@pytest.mark.parametrize(
    ("name", "value", "fields", "said"),
    [
        ("number", "", {"number": "two"}, "Type a whole number"),
        ("number", "", {"number": "101"}, "from 1 to 100"),
        ("goal", "", {"goal": "10000"}, "from -9,999 to 9,999"),
        ("run", 1, {"goal": "1/2"}, "Type a whole number"),
        ("rename", "", {"name-0": "tails"}, "same name"),
        ("rename", "", {"name-0": " "}, "1 to 12 letters"),
        ("pieces", "0+", {}, "two sides"),
    ],
)
def test_bad_input_gets_a_message_and_loses_nothing(name, value, fields, said):
    bench = Simulator(Simulation(Device("coin", ["heads", "tails"])))
    act(bench, "run", 20)
    before = bench.simulation, bench.counts
    act(bench, name, value, **fields)
    assert said in bench.problem
    assert (bench.simulation, bench.counts) == before


def test_a_stock_result_is_shown_and_typed_in_the_learners_language_and_stored_in_english():
    with speaking(Language("es")):
        bench = Simulator(Simulation(Device("bag", {"red": 3, "blue": 2, "gold": 1})))
        assert 'value="rojo"' in bench.html
        act(bench, "rename", **{"name-0": "rojo", "name-1": "verde", "name-2": "oro"})
        assert bench.simulation.devices[0].pieces == (("red", 3), ("green", 2), ("oro", 1))
        assert looks.looks_of(bench.simulation.devices)["green"].mark == "V"
        act(bench, "rename", **{"name-2": "rojo"})
        assert "mismo nombre" in bench.problem


def test_a_limit_is_labelled():
    def said_of(device, **rules):
        act(bench := Simulator(Simulation(device, **rules), seed=1), "run", 20)
        return text(bench)

    bag = Device("bag", 49, replace=False)
    assert "no exact answer" in said_of(bag, number=6, record="total")
    assert "empty after 49 draws" in said_of(bag, number=50)
    assert f"happens to {0.95**100:.1%} of" in said_of(Device("die", 20), until="result")
    assert "cut short" not in said_of(D6, until="result")


def test_wide_results_are_grouped_and_every_trial_is_in_a_bar():
    bench = Bench(run=Run(Simulation(Device("die", 20), number=6, record="total", goal=70)))
    bench.go(1_000)
    bars = results.bars(bench.run, exact := bench.design.exact())
    assert bars[0].high > bars[0].low
    assert sum(bar.trials for bar in bars) == 1_000
    assert sum(bar.successes for bar in bars) == bench.run.successes
    for bar in bars:
        assert bar.exact == sum(exact[value] for value in range(bar.low, bar.high + 1))


def test_the_pictures_show_what_was_drawn():
    devices = [Device("spinner", ["red", "rain", "rain"]), Device("bag", 5, replace=False)]
    bench = Bench(run=Run(Simulation(devices, number=3)))
    for _ in range(10):
        bench.go(1)
        (spinner, bag), drawn = looks.layouts(bench.run), bench.run.last_results
        assert spinner.pieces[int(spinner.angle // 120)].result == drawn[-2]
        assert [one.result for one in bag.pieces if one.is_drawn] == sorted(drawn[1::2])
    assert [look.mark for look in looks.looks_of(devices[:1]).values()] == ["Re", "Ra"]


def test_it_survives_random_clicks():
    bench, monkey = Simulator(seed=1), Monkey(1)
    for _ in range(80):
        monkey.move(bench)
        assert bench.problem != FAULT


def test_the_references_example_gives_what_it_says():
    page = (Path(__file__).parents[2] / "docs/authors/reference.md").read_text("utf-8")
    code = re.search(r"## The simulator.*?```python\n(.*?)```", page, re.DOTALL)[1]
    code, claims = re.subn(r"(?m)^(.*)  # gives (.*)", r"assert \1 == \2", code)
    assert claims == 3
    exec(code, {"Fraction": Fraction})

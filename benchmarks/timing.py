"""Timing plain functions side by side, and measuring a process's peak memory."""

import gc
import subprocess
import sys
from collections.abc import Callable, Mapping
from statistics import median
from time import perf_counter


def side_by_side_times(
    works: Mapping[str, Callable[[], object]],
    prepare: Callable[[], object] = lambda: None,
    runs: int = 5,
) -> list[float]:
    """Each work's median seconds. They take turns, and `prepare` runs untimed before each."""
    times: dict[str, list[float]] = {name: [] for name in works}
    for _ in range(runs):
        for name, work in works.items():
            prepare()
            gc.collect()
            start = perf_counter()
            work()
            times[name].append(perf_counter() - start)
    for name, seconds in times.items():
        print(f"{name:58}{median(seconds) * 1000:10,.1f} ms")
    return [median(seconds) for seconds in times.values()]


def alone(setup: str, work: str) -> tuple[float, float]:
    """The seconds that `work` takes in a new Python, and that Python's peak MB. Linux only."""
    code = (
        f"import time\n{setup}\nstart = time.perf_counter()\n{work}\n"
        "print(time.perf_counter() - start)\n"
        # getrusage would count the peak of this parent process too.
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    *_, seconds, kibibytes = subprocess.check_output([sys.executable, "-c", code]).split()
    return float(seconds), int(kibibytes) * 1024 / 1e6

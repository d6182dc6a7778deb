"""A Python that loads what lessons need, and then waits for an order to be a kernel.

An order is a line of JSON on standard input. As a `nursery` it forks a kernel for each order and
answers with the process id. As a `spare` it becomes the kernel itself. Either ends with its input.
"""

import gc
import json
import os
import select
import signal
import sys
from contextlib import suppress
from typing import Any

from dicekit.serving.warm.preloading import everything_else, load_kernel

Order = dict[str, Any]


def main(role: str) -> None:
    load_kernel()
    if order := _nursery() if role == "nursery" else _next_order():
        _be_kernel(order)


def _nursery() -> Order | None:
    """Returns an order in each forked kernel, and None in the nursery when its work is over."""
    answers, nursery = os.dup(1), os.getpid()
    os.dup2(2, 1)
    signal.signal(signal.SIGCHLD, _bury_kernels)
    steps = everything_else()
    while True:
        while not select.select([0], [], [], 0)[0] and (step := next(steps, None)):
            with suppress(Exception):  # A lesson that cannot load will say so on its own page.
                step()
        if not (order := _next_order()):
            return None
        gc.freeze()  # Otherwise each kernel's collector would copy the memory that they share.
        if kernel := os.fork():
            os.write(answers, b"%d\n" % kernel)
            continue
        os.setsid()
        os.close(answers)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        order["arguments"].append(f"--IPKernelApp.parent_handle={nursery}")
        return order


def _bury_kernels(*_: object) -> None:
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def _next_order() -> Order | None:
    line = sys.stdin.buffer.readline()
    return dict(json.loads(line)) if line else None


def _be_kernel(order: Order) -> None:
    from ipykernel.kernelapp import IPKernelApp

    from dicekit.widgets.late_kernel import let_pages_find_widgets

    os.environ.update(order["environment"])
    os.chdir(order["folder"])
    if order["is_quiet"]:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    kernel = IPKernelApp.instance()
    # A page keeps no history, and thirty kernels would queue for the one file that holds it.
    kernel.initialize([*order["arguments"], "--HistoryManager.enabled=False"])
    let_pages_find_widgets()
    kernel.start()


if __name__ == "__main__":
    main(*sys.argv[1:])

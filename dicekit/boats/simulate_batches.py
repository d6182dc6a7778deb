"""Splitting a simulation into batches, and refusing one that would take too long."""

from collections.abc import Callable

_TRIAL = 100


def in_batches(n: int, size: int, play: Callable[[slice], int], most_work: int, what: str) -> None:
    """`play` plays one batch, and says how much work that was.

    The first batch is a small one, so that a hopeless task is refused before much is spent on it.
    Work is counted and not timed, so that a seed gives the same outcome on any computer.
    """
    done = work = 0
    while done < n:
        if work * (n - done) > most_work * done:
            raise ValueError(
                f"That many {what} would take too long to simulate on this board. "
                f"Try {_round_down(most_work * done // work // 2):,}."
            )
        batch = slice(done, min(n, done + (size if done else _TRIAL)))
        work += play(batch)
        done = batch.stop


def _round_down(number: int) -> int:
    return number - number % int(10 ** (len(str(number)) - 1))

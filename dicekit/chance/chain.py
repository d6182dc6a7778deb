"""A chain: a game of pure luck, given by what one step can do."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from fractions import Fraction
from typing import Any, Literal, overload

from dicekit.chance import questions
from dicekit.chance.checks import function, instance, plain, shown, whole_number
from dicekit.chance.die import Die
from dicekit.chance.distribution import Distribution
from dicekit.chance.network import Network

# As a state, one of these would often pass for a number, and give a wrong answer without a word.
_UNROLLED = (Die, Distribution)


class Chain:
    """A game of pure luck, given by what one step can do: a Markov chain.

    A state is any plain value, such as a number, a word or a tuple. A chain that has ended stays
    where it is.

    Args:
        step: A function from a state to the `Distribution` of the next state.
        start: The first state.
        end: The last state, or a function that says whether a state is an end.
    """

    def __init__(
        self,
        step: Callable[[Any], Distribution],
        *,
        start: Hashable,
        end: Hashable | Callable[[Any], object],
    ) -> None:
        self._start = _checked_state(start, "The start")
        self._network = Network(_checked_step(step), Distribution([self._start]), _end_test(end))

    @overload
    def expected_steps(self, *, exact: Literal[False] = False) -> float: ...
    @overload
    def expected_steps(self, *, exact: Literal[True]) -> Fraction: ...
    @overload
    def expected_steps(self, *, exact: bool) -> float | Fraction: ...
    def expected_steps(self, *, exact: bool = False) -> float | Fraction:
        """Return how many steps it takes to end, on average.

        It is a float, or with `exact` a Fraction, which takes longer to work out.
        """
        return questions.expected_steps(self._network, exact)

    @overload
    def finished_by(self, steps: int, *, exact: Literal[False] = False) -> float: ...
    @overload
    def finished_by(self, steps: int, *, exact: Literal[True]) -> Fraction: ...
    @overload
    def finished_by(self, steps: int, *, exact: bool) -> float | Fraction: ...
    def finished_by(self, steps: int, *, exact: bool = False) -> float | Fraction:
        """Return the chance that it ends in that many `steps` or fewer.

        It is a float, or with `exact` a Fraction, which takes longer to work out.
        """
        return questions.finished_by(self._network, _checked_steps(steps), exact)

    def after(self, steps: int) -> Distribution:
        """Return the `Distribution` of the state after that many `steps`."""
        return questions.after(self._network, _checked_steps(steps))

    def __repr__(self) -> str:
        count = len(self._network.states)
        return f"<Chain of {count:,} state{'s' * (count > 1)} from {shown(self._start)}>"


def _checked_steps(steps: object) -> int:
    return whole_number(steps, "The number of steps", 0, questions.MOST_STEPS)


def _checked_state(state: object, what: str) -> Any:
    with suppress(TypeError):
        hash(state := plain(state))
        if not isinstance(state, _UNROLLED):
            return state
    raise ValueError(
        f"{what} must be a plain value, such as a number, a word or a tuple, not {shown(state)}."
    )


def _checked_step(step: Any) -> Callable[[Any], Distribution]:
    step = function(step, "A chain", "lambda n: n + Die(6).distribution")
    what = "What the step returns"
    return lambda state: instance(step(state), Distribution, what, "Distribution({1: 1})")


def _end_test(end: object) -> Callable[[Any], object]:
    """Every state comes here first, so this is also where each is checked."""
    last = end if callable(end) else _checked_state(end, "An end that is not a function")

    def is_end(state: object) -> object:
        if isinstance(state, _UNROLLED):
            raise ValueError(
                f"A step led to {shown(state)}, which is still to be rolled. For a second roll, "
                "use .then in place of .map, and give it a Distribution for every outcome."
            )
        return last(state) if callable(last) else state == last

    return is_end

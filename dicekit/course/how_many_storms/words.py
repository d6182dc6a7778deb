"""The things that this lesson counts, and how it writes a piece of working."""

from dicekit.language import figures, tr, trn


def n_storms(count: int) -> str:
    return trn("{n} storm", "{n} storms", count)


def n_turns(count: int) -> str:
    return trn("{n} turn", "{n} turns", count)


def n_times(count: int) -> str:
    return trn("{n} time", "{n} times", count)


def over(ways: int, every: int) -> str:
    """A fraction that is not cancelled, such as 150/1296."""
    return figures(f"{ways}/{every}")


def equation(working: str, answer: object) -> str:
    """A whole sentence, such as "2 × 3 = 6."."""
    return tr("{working} = {answer}.", working=figures(working), answer=answer)

"""How large a class list may be."""

MEGABYTE = 1024 * 1024
LARGEST_FILE = 5 * MEGABYTE
LARGEST_UNPACKED = 50 * MEGABYTE
MOST_NAMES = 2_000
MOST_ROWS = 20_000  # attendance reports list a learner many times
MOST_CELLS = 2_000_000


class TooLarge(Exception):
    """Raised inside a workbook, where any other error means that the file is damaged."""


def check_spread(cells: int) -> None:
    if cells > MOST_CELLS:
        raise TooLarge(f"This spreadsheet spreads over more than {MOST_CELLS:,} cells")


def too_large(cause: str) -> ValueError:
    return ValueError(f"{cause}, too much for a class list. Use a list of one class's names.")


def too_many_names() -> ValueError:
    return too_large(f"This has more than {MOST_NAMES:,} names")

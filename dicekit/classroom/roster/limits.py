"""How large a class list may be."""

_MEGABYTE = 1024 * 1024
LARGEST_FILE, LARGEST_UNPACKED = 5 * _MEGABYTE, 50 * _MEGABYTE
MOST_NAMES, MOST_CELLS = 2_000, 2_000_000
MOST_ROWS = 20_000  # attendance reports list a learner many times


class TooLarge(ValueError):
    """Inside a workbook, any other error means that the file is damaged."""


def check_size(size: int, most: int, unit: str) -> None:
    if size > most:
        limit = most // _MEGABYTE if unit.startswith("MB") else most
        raise TooLarge(f"This has more than {limit:,} {unit}. Use a list of one class's names.")

"""How large a class list may be."""

from dicekit.language import sentences, tr

_MEGABYTE = 1024 * 1024
LARGEST_FILE, LARGEST_UNPACKED = 5 * _MEGABYTE, 50 * _MEGABYTE
MOST_NAMES, MOST_CELLS = 2_000, 2_000_000
MOST_ROWS = 20_000  # attendance reports list a learner many times


class TooLarge(ValueError):
    """Inside a workbook, any other error means that the file is damaged."""


def check_size(size: int, most: int, unit: str) -> None:
    if size > most:
        raise TooLarge(sentences(_more_than(most, unit), tr("Use a list of one class's names.")))


def _more_than(most: int, unit: str) -> str:
    return {
        "cells": tr("This has more than {most} cells.", most=most),
        "rows": tr("This has more than {most} rows.", most=most),
        "names": tr("This has more than {most} names.", most=most),
        "MB": tr("This has more than {most} MB.", most=most // _MEGABYTE),
        "MB unpacked": tr("This has more than {most} MB unpacked.", most=most // _MEGABYTE),
    }[unit]

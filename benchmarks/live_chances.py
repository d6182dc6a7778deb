"""A click with live chances on, for 4 players and for 30, against a pyplot redraw."""

import sys

from benchmarks.clicking import Subject, side_by_side
from benchmarks.report import Report
from benchmarks.subjects import PYPLOT


def with_chances(game: str, players: int) -> Subject:
    """The chances are the last part of a roll to arrive, and `data-moves` changes with each."""
    code = f"""
from dicekit.widgets import {game}
{game}([f"Player {{n}}" for n in range({players})], seed=1, show_chances=True)
"""
    return Subject(code, ".dk-roll", [".dk-sentence", ".dk-chances"])


if __name__ == "__main__":
    games = {
        f"{game}, {players} players": with_chances(game, players)
        for game in ("BoatsGame", "BostonGame")
        for players in (4, 30)
    }
    redraw, *clicks = side_by_side({"Output and pyplot": PYPLOT} | games)
    report = Report()
    for name, click in zip(games, clicks, strict=True):
        report.at_least(f"{name}: times sooner than pyplot", redraw.time / click.time, 4)
    sys.exit(bool(report.missed))

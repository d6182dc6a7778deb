"""Things to print. fpdf2 is imported only when one is made."""

from dicekit.printables.board import board_pdf

__all__ = ["board_pdf"]

"""Small notebooks, written for one test."""

from collections.abc import Iterable
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


# A cell that shows nothing, and is enough to send its notebook to Voila.
NEEDS_VOILA = "import os"


class Markdown(str):
    """The text of a cell that is words, not code."""


def write_notebook(path: Path, cells: Iterable[str]) -> str:
    """Write a notebook of code cells (and `Markdown` ones), and return its file name."""
    made = [
        new_markdown_cell(str(cell)) if isinstance(cell, Markdown) else new_code_cell(cell)
        for cell in cells
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=made, metadata={"kernelspec": KERNEL}), path)
    return path.name


def with_cells(source: Path, target: Path, *cells: str) -> str:
    """Write a notebook again with more code cells at its end, and return its file name."""
    notebook = nbformat.read(source, 4)
    notebook.cells += map(new_code_cell, cells)
    nbformat.write(notebook, target)
    return target.name

"""Make lessons fit to commit: no widget is stored, and each "show-code" cell has its output.

Run it with the Python in `.venv`, after editing a lesson: `python scripts/lessons.py FILE...`.
"""

import os
import sys
import tempfile
from copy import deepcopy

import nbformat
from nbclient import NotebookClient

SHOWN = "show-code"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def tidy(path: str) -> None:
    notebook = nbformat.read(path, as_version=4)
    ran = NotebookClient(deepcopy(notebook), kernel_name="python3").execute()
    for number, (cell, result) in enumerate(zip(notebook.cells, ran.cells, strict=True)):
        tags = cell.metadata.get("tags", [])
        cell.id, cell.metadata = f"cell-{number}", {"tags": tags} if tags else {}
        if cell.cell_type == "code":
            # nbval compares a cell's output only if the cell has an execution count.
            cell.outputs = result.outputs if SHOWN in tags else []
            cell.execution_count = result.execution_count if SHOWN in tags else None
    notebook.metadata = METADATA
    nbformat.write(nbformat.from_dict(notebook), path)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["DICEKIT_HOME"] = home
        for name in sys.argv[1:]:
            tidy(name)

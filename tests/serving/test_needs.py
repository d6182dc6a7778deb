"""Which notebooks the light page shows, and which are left to Voila."""

import pytest

from dicekit.disk import shipped_lessons
from dicekit.serving.sessions.shelf import Shelf
from tests.support.notebooks import Markdown, write_notebook


def is_light(folder, cell):
    return bool(Shelf(folder).get(write_notebook(folder / "own.ipynb", [cell])))


@pytest.mark.parametrize("name", sorted(path.name for path in shipped_lessons().glob("*.ipynb")))
def test_every_shipped_notebook_is_a_light_page(name):
    assert Shelf(shipped_lessons()).get(name)


@pytest.mark.parametrize(
    "cell",
    [
        "from dicekit.widgets import *\nBoatsGame(['Ana'], seed=1)",
        "from random import Random\nfrom fractions import Fraction\nprint(Random(1).random())",
        "import numpy as np\nfrom dicekit import Die, plots\nplots.exact_chart(Die(6))",
        Markdown("# Words\n\n| a | b |\n|---|---|\n| 1 < 2 | [On](next.ipynb) |"),
    ],
)
def test_a_teachers_notebook_of_words_and_dicekit_is_a_light_page(tmp_path, cell):
    assert is_light(tmp_path, cell)


@pytest.mark.parametrize(
    "cell",
    [
        *("%matplotlib inline", "!ls", "len?", "await later()", "display(1)"),
        *("import ipywidgets", "import matplotlib.pyplot as plt", "from IPython import display"),
        *("import mine", "from . import mine", "import dicekitten", "import dicekit.printables"),
        *("import random", "from random import seed", "np.random.seed(1)", "boats.STANDARD = 1"),
        *("open('marks.csv')", "chart.savefig('a.png')", "input()", "while True: pass"),
        "game.layout.width",
        *map(Markdown, ("$\\frac16$", "\\(x\\)", "![A die](die.png)", "<img src=a.png>")),
        *map(Markdown, ("```python\n1\n```", "[Up](#Top)")),
    ],
)
def test_a_notebook_that_needs_more_is_left_to_voila(tmp_path, cell):
    assert not is_light(tmp_path, cell)


@pytest.mark.parametrize(
    "name", ["../own", "in/../../own", ".hidden/own", "in\\..\\..\\own", "/own"]
)
def test_no_path_leads_out_of_the_folder_or_to_what_is_hidden(tmp_path, name):
    for place in ("own", "lessons/own", "lessons/.hidden/own", "lessons/in/own"):
        write_notebook(tmp_path / f"{place}.ipynb", ["1"])
    shelf = Shelf(tmp_path / "lessons")
    assert shelf.get("in/own.ipynb")
    assert not shelf.get(f"{name}.ipynb")

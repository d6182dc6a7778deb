"""The examples in the manual's page on Boston odds."""

import doctest
import re
from pathlib import Path

from dicekit import boston

PAGE = (Path(__file__).parents[2] / "docs/authors/odds-boston.md").read_text(encoding="utf-8")


def test_the_examples_print_what_the_page_says():
    code = "\n".join(re.findall(r"```pycon\n(.*?)```", PAGE, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(code, {}, "odds-boston.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried) == (0, PAGE.count(">>> "))


def test_every_public_function_has_an_example():
    functions = set(boston.__all__) - {"events"}
    assert functions <= set(re.findall(r">>> .*?boston\.(\w+)\(", PAGE))

import re
from fractions import Fraction
from pathlib import Path

import pytest

from dicekit.teaching import judge
from tests.support.panels import act, text

PAGE = (Path(__file__).parents[2] / "docs/authors/questions.md").read_text("utf-8")


@pytest.mark.usefixtures("desk")
def test_the_examples_make_questions_that_can_be_answered():
    names = {}
    for example in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL):
        exec(example.replace("\nAsk(", "\nshown = Ask("), names)
        (card,) = names["shown"].children
        act(card, "check", typed=card.question.right_text)
        assert "Yes, that is right!" in text(card)


def test_the_table_of_verdicts():
    rows = re.findall(r"^\|[^|]*\| (`.*`) \| (Right|Wrong|Asked|Told)", PAGE, re.MULTILINE)
    assert len(rows) == 8
    for examples, said in rows:
        for typed in re.findall("`(.*?)`", examples):
            verdict = judge(typed, Fraction(1, 6))
            assert (verdict.right, verdict.counts) == (said == "Right", said in ("Right", "Wrong"))

"""The parts that every lesson is made of, on a teacher's own questions and the start page."""

from dataclasses import dataclass

import pytest
from ipywidgets.widgets.widget import _instances

from dicekit.curriculum.place import Place
from dicekit.teaching import Choice, Explain, Mistake, Number, Prediction, Tap, pictures
from dicekit.teaching.answers import Try
from dicekit.teaching.progress_text import Entry
from dicekit.teaching.work import Work
from dicekit.widgets import Ask, BoatsGame, Lesson
from dicekit.widgets.footer import Footer
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.setup import Setup
from tests.support.course import START, START_PAGE
from tests.support.lessons import restart_kernel
from tests.support.panels import act, part, text

pytestmark = pytest.mark.usefixtures("desk")
SUM = Number(
    "6 + 4 + 2?",
    12,
    mistakes=[Mistake("a die left out", 10, "You left a die out.")],
    hints=["Start at 6.", "Make ten."],
    solution="Ten and two is 12.",
)


def card(question, **options):
    return Ask(question, **options).children[0]


def test_a_reply_then_hints_then_the_solution():
    asked = card(SUM)
    assert "12" not in text(asked)
    act(asked, "check", typed="10")
    assert "You left a die out." in text(asked)
    act(asked, "help")
    assert "Start at 6." in text(asked)
    assert "Make ten" not in text(asked)
    act(asked, "help")
    assert "Show me how" in text(asked)
    act(asked, "help")
    assert "Ten and two is 12." in text(asked)
    assert "Try another" not in text(asked)


def test_an_answer_comes_back_after_a_restart_and_only_for_its_learner():
    act(card(SUM), "check", typed="twelve")
    desk = restart_kernel()
    asked = card(SUM)
    assert "Yes, that is right!" in text(asked)
    desk.sit("Ben")
    assert "right" not in text(asked)


def test_another_has_other_numbers_and_a_late_click_does_not_answer_it():
    asked = card(lambda luck: Number(f"Say {(n := luck.randint(1, 3))}.", n))
    first = asked.question.answer
    act(asked, "check", typed=str(first))
    revision = asked.revision
    act(asked, "another")
    act(asked, "check", typed=str(first), revision=revision)
    assert asked.question.answer != first
    assert asked.work.last is None


def test_what_is_typed_stays_text():
    asked, why = card(Choice("<i>?", "<u>", ["<u>", "b"])), card(Explain("Why?"))
    act(why, "hand_in", words="</textarea><script>")
    assert not any(tag in asked.html + why.html for tag in ("<i>", "<u>", "<script>"))


def test_several_targets_are_tapped_and_then_checked():
    asked = card(Tap("Make 3.", [(1, 2), (2, 1)], pictures=[pictures.Grid()], every=True))
    for name in ("2-1", "6-6", "1-2", "6-6", "nonsense"):
        act(asked, "pick", name)
    act(asked, "check")
    assert asked.work.first.right


def test_a_tally_is_spoken_in_fives():
    asked = card(Number("How many in all?", 18, pictures=[pictures.Tallies({"Ana": 7, "Ben": 11})]))
    assert 'aria-label="1 five and 2 more"' in asked.html
    assert 'aria-label="2 fives and 1 more"' in asked.html


def test_a_venn_diagram_is_spoken_region_by_region():
    asked = card(Number("How many?", 8, pictures=[pictures.Venn(7, 1, 4, 9, ("Six", "Odd"))]))
    assert "Six only: 7. Both: 1. Odd only: 4. Neither: 9." in asked.html
    assert "Six Odd 7 1 4 9" in text(asked)


def test_a_frequency_tree_is_spoken_box_by_box():
    tree = pictures.FrequencyTree(9, {"Bus": ("", {"Late": 0, "Early": "?"})})
    asked = card(Number("How many?", 9, pictures=[tree]))
    assert "Total: 9. Bus: blank. Bus, Late: 0. Bus, Early: ?." in asked.html
    assert "9 Bus Late 0 Early ?" in text(asked)


def test_a_number_line_and_blocks_say_what_they_show():
    shown = [pictures.NumberLine(40, 60, {"<u>Ana": 47}), pictures.Blocks(1, 13)]
    html = card(Number("How many?", 23, pictures=shown)).html
    assert "A number line from 40 to 60. &lt;u&gt;Ana is on 47." in html
    assert "--at:0.35" in html
    assert (html.count("dk-rod"), html.count("dk-unit")) == (1, 13)
    with pytest.raises(ValueError, match="flag"):
        pictures.NumberLine(40, 60, {"Ana": 61})


def test_a_prediction_stands_and_its_outcome_waits():
    asked = card(Prediction("Which?", ["a", "b"], lambda: "It is b."))
    act(asked, "reveal")
    act(asked, "pick", "a"), act(asked, "pick", "b")
    assert "You said: a" in text(asked)
    assert "It is b." not in text(asked)
    act(asked, "reveal")
    assert "It is b." in text(asked)


def test_an_explanation_is_kept_as_it_is_typed_and_needs_words():
    why = card(Explain("Why?", "Because."))
    act(why, "hand_in", words=" ")
    assert "Write a sentence" in text(why)
    act(why, "write", words="Half a thou")
    restart_kernel()
    assert "Half a thou" in text(card(Explain("Why?", "Because.")))


def test_a_game_under_way_comes_back_and_the_next_has_new_dice():
    stage = Lesson(START).activity("boats")
    act(part(stage, Setup), "start")
    seeds = [part(stage, BoatsGame).game.seed]
    act(part(stage, Footer), "again")
    game = part(stage, BoatsGame).game
    game.roll()
    desk = restart_kernel()
    stage = Lesson(START).activity("boats")
    assert part(stage, BoatsGame).game.to_json() == game.to_json()
    act(part(stage, Footer), "again")
    assert len({*seeds, game.seed, part(stage, BoatsGame).game.seed}) == 3
    desk.sit("Ben")
    assert part(stage, BoatsGame).game is None


def test_a_cell_that_is_run_again_makes_no_new_widget():
    first, widgets = Lesson(START).activity("boats"), len(_instances)
    assert Lesson(START).activity("boats") is first
    assert len(_instances) == widgets


@dataclass
class Steps(Work):
    place: int = 0


class Stepping(Activity[Steps]):
    template, kind = "learning/words", Steps

    def do_step(self, act):
        self.work.place += 1
        if act.value:
            raise ValueError("No.")

    def context(self):
        return {"words": "abc"[self.work.place] + self.problem}


def test_a_refused_act_leaves_the_work_as_it_was(desk):
    steps = Stepping(Place(desk, START_PAGE, "steps"))
    act(steps, "step"), act(steps, "step", "badly")
    assert text(steps) == "bNo."


@pytest.mark.parametrize("saved", [{"place": 7}, {"place": "far"}])
def test_saved_work_that_makes_no_sense_starts_afresh_and_says_so(desk, saved):
    desk.merge({f"{START}/steps": Entry(saved)})
    assert text(Stepping(Place(desk, START_PAGE, "steps"))).startswith(
        "aYour saved work here could not"
    )


def test_a_try_keeps_its_mark_when_it_would_now_be_judged_otherwise(desk):
    asked = card(Number("The chance?", 0.973))
    asked.work.last = asked.work.first = Try("1.0", right=True)
    asked.refresh()
    assert "Yes, that is right!" in text(asked)


def test_a_wrong_name_is_refused_with_the_right_ones():
    with pytest.raises(ValueError, match="no lesson called"):
        Lesson("14")
    with pytest.raises(ValueError, match='"boston", "boats", "practice" or "homework"'):
        Lesson(START).activity("chess")
    with pytest.raises(ValueError, match="must be made like"):
        Ask("How many?")


def test_the_page_hears_of_an_answer_only_once_it_is_saved(desk, monkeypatch):
    asked, order = card(SUM), []
    monkeypatch.setattr(desk.store, "save", lambda *_: order.append("saved"))
    monkeypatch.setattr(asked, "_send", lambda *_, **__: order.append("shown"))
    act(asked, "check", typed="12")
    assert order == ["saved", "shown"]

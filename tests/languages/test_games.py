"""Both games, their set-up form and the learner's bar, in other languages."""

import json
import re
from itertools import cycle

import pytest
from ipywidgets import Button

from dicekit import Die, boats, boston
from dicekit.language.languages import ENGLISH, PSEUDO, Language, speaking
from dicekit.teaching import Choice
from dicekit.teaching.pictures import DiceRow
from dicekit.widgets import Ask, BoatsBoard, BoatsGame, BostonGame, Lesson
from dicekit.widgets.chances import Chances
from dicekit.widgets.footer import Footer
from dicekit.widgets.learning.keeper import keeper
from dicekit.widgets.panel import Panel
from dicekit.widgets.setup import Setup
from dicekit.widgets.tray import Tray
from tests.support.course import START
from tests.support.languages import LANGUAGES, english_in, texts_in
from tests.support.lessons import restart_kernel
from tests.support.panels import act, part, parts, text

SPANISH, FRENCH, ARABIC, CHINESE = map(Language, ("es", "fr", "ar", "zh"))
PLAYERS = ["Red", "Blue", "李雷"]
TABLES = {
    "traditional": lambda: BostonGame(PLAYERS, target=2, seed=1, show_chances=True),
    "lowest, multiplied": lambda: BostonGame(
        PLAYERS, boston.Rules(4, Die(12), "lowest", "multiply"), target=2, win_by="rounds", seed=2
    ),
    "times last": lambda: BostonGame(
        PLAYERS, boston.Rules(scoring="times last"), target=60, win_by="total", seed=3
    ),
    "keep any": lambda: BostonGame(
        PLAYERS, boston.Rules(keep="any"), target=1, seed=4, show_chances=True
    ),
    "a crowd that ties": lambda: BostonGame(
        [f"Player {n}" for n in range(9, 17)], boston.Rules(2, Die(2)), target=1, seed=5
    ),
    "real dice": lambda: BostonGame(PLAYERS, target=1, seed=6, real_dice=True, computers=["Blue"]),
    "a race": lambda: BoatsGame(PLAYERS, boats.SMALL, seed=1, show_chances=True),
    "a race for places": lambda: BoatsGame(
        [*PLAYERS, "Green", "Pink"], boats.SMALL, seed=2, play_on=True, real_dice=True
    ),
}


def seen_in(widget):
    texts = [one for panel in parts(widget, Panel) for one in texts_in(panel.html)]
    texts += [note for board in parts(widget, BoatsBoard) for note in board.scene["notes"]]
    return texts + [button.description for button in parts(widget, Button)]


def played(table):
    """Yields all the words on show after each move."""
    game, calls = table.game, cycle(["high", "low", "share"])
    yield from seen_in(table)
    while game.prompt:
        if game.prompt.reason == "keep":
            act(part(table, Tray), "tap", 0)
            yield from seen_in(table)
        if getattr(game, "may_gloat", ()):
            game.gloat(game.may_gloat[-1])
        elif game.prompt.reason == "meeting":
            game.choose(next(calls))
        else:
            game.play_for_computer()
        yield from seen_in(table)


@pytest.mark.parametrize("name", TABLES)
def test_a_whole_game_has_no_english(name):
    with speaking(PSEUDO):
        assert english_in(set(played(TABLES[name]()))) == set()


@pytest.mark.parametrize("language", [ARABIC, CHINESE], ids=["ar", "zh"])
@pytest.mark.parametrize("name", ["keep any", "a race"])
def test_a_whole_game_is_translated(name, language):
    with speaking(language):
        assert english_in(set(played(TABLES[name]()))) == set()


@pytest.mark.parametrize("kind", [BostonGame, BoatsGame])
def test_the_form_and_its_refusals_have_no_english(kind):
    starts = [{"name-0": ""}, {"name-0": "李", "name-1": "李"}, {"name-0": "李" * 101}]
    starts += [{"name-0": "李\n雷"}]
    if kind is BostonGame:
        starts += [{"name-0": "雷", "target": "0"}, {"win_by": "rounds", "rounds": ""}]
        starts += [{"win_by": "total", "keep": "any", "scoring": "multiply"}]
    with speaking(PSEUDO):
        form = part(kind(), Setup)
        for _ in range(8):
            act(form, "add")
        for fields in starts:
            act(form, "start", **fields)
            assert form.problem
            assert english_in(seen_in(form)) == set()


@pytest.mark.parametrize(
    "change", [{"format": 0}, {"format": 9}, {"game": ""}, {"moves": [3]}, {"board": 1}]
)
def test_a_damaged_save_is_refused_in_the_learners_language(change):
    save = json.loads(boats.Race(PLAYERS).to_json()) | change
    with speaking(CHINESE):
        form = part(BoatsGame(), Setup)
        act(form, "open", file=json.dumps(save).encode())
        assert form.problem
        assert english_in([form.problem]) == set()


def test_stock_names_are_shown_in_spanish_and_stored_in_english():
    with speaking(SPANISH):
        table = BoatsGame()
        form = part(table, Setup)
        act(form, "add")
        names = re.findall(r'name="name-\d" value="(\w+)"', form.html)
        assert names == ["Rojo", "Azul", "Verde"]
        act(form, "start", **{"name-0": "Amarillo", "name-1": "Rosa", "name-2": "Verde"})
        assert table.game.players == ("Yellow", "Rosa", "Green")
        assert "Amarillo" in text(part(table, Tray))
        assert re.findall(r"dk-ship dk-(\w+)", part(table, BoatsBoard).html) == [
            *("yellow", "red", "green")
        ]


@pytest.mark.parametrize("kind", [BostonGame, BoatsGame])
def test_a_game_that_is_saved_in_one_language_opens_the_same_in_another(kind):
    def table_after_some_moves():
        table, saves = kind(PLAYERS, seed=7, computers=["Blue"]), []
        table.on_change = saves.append
        for _ in range(12):
            table.game.play_for_computer()
        return table, saves[-1]

    _, english = table_after_some_moves()
    for language in LANGUAGES:
        with speaking(language):
            assert table_after_some_moves()[1] == english
    with speaking(ARABIC):
        opened = kind()
        opened.open_save(english)
        assert text(opened) == text(table_after_some_moves()[0])


def test_a_saved_file_has_the_same_name_in_every_language(monkeypatch):
    names = []
    monkeypatch.setattr(Footer, "download", lambda _, name, __: names.append(name))
    with speaking(CHINESE):
        act(part(BostonGame(PLAYERS), Footer), "save")
    assert names == ["going-to-boston.json"]


def test_chances_are_written_for_the_region():
    with speaking(FRENCH):
        assert "50,0 %" in text(part(BostonGame(["Red", "Blue"], show_chances=True), Chances))


def test_the_board_has_its_words_in_the_learners_language():
    with speaking(CHINESE):
        html = BoatsBoard(boats.Race(PLAYERS)).html
    assert re.findall(r"<text [^>]*>([^<]*)", html) == ["起点", "家"]


def test_the_learners_bar_has_no_english(desk):
    with speaking(PSEUDO):
        bar = Lesson(START).bar()
        seen = seen_in(bar)
        keeper()._handle_custom_msg({"hello": "Guest", "names": []}, [])

        def do(name, /, value="", **more):
            act(bar, name, value, **more)
            seen.extend(seen_in(bar))

        do("drawer", "who")
        do("sit", name="")
        do("sit", name="李雷")
        do("drawer", "carry")
        code = re.search(r'class="dk-code"[^>]*>([^<]+)', bar.html)[1]
        for file in (b"", b"{}", desk.progress.to_json().encode()):
            do("upload", file=file)
        do("resume", code="0000")
        do("resume", code=code)
        do("claim", "李雷")
        do("drawer", "remove")
        do("remove")
    assert english_in(seen) == set()


def own_question(_):
    row = DiceRow([2, 5])
    return Choice("Which is higher?", "The second", ["The first", "The second"], pictures=[row])


def test_a_teachers_own_english_reads_from_the_left_and_keeps_its_answer(desk):
    with speaking(ARABIC):
        card = Ask(own_question).children[0]
        assert 'dir="ltr">Which is higher?' in card.html
        act(card, "pick", "The second")
        assert 'dir="ltr">نعم' not in card.html
    restart_kernel()
    with speaking(ENGLISH):
        assert Ask(own_question).children[0].work.is_right

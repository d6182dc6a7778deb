"""Messages, lists and numbers, and the checks on a catalogue."""

import json
from fractions import Fraction

import pytest
from babel.messages import Catalog
from markupsafe import Markup

from dicekit.chance.spelling import decimal_text, percent_text
from dicekit.course.shared.talking import Talking
from dicekit.language import commas, in_english, joined, sentences, tr
from dicekit.language.extracting import messages_in
from dicekit.language.languages import PSEUDO, Language, best_language, language_called, speaking
from dicekit.language.numbers import with_sums_isolated
from dicekit.language.po_files import faults, po_file
from dicekit.teaching.judging import RIGHT
from dicekit.teaching.work import RECIPES, loaded_work, saved_work
from tests.support.languages import english_in, texts_in
from tests.support.public import ROOT

MADE_IN_ENGLISH = tr("{a} {b} {c}", a=decimal_text(0.25, 2), b=percent_text(0.25, 0), c=12_000)


@pytest.mark.parametrize(
    ("tag", "written"),
    [
        ("en-GB", "0.25 25% 12,000"),
        ("es-MX", "0.25 25% 12,000"),
        ("es-US", "0.25 25% 12,000"),
        ("es-ES", "0,25 25\xa0% 12.000"),
        ("es-AR", "0,25 25% 12.000"),
        ("fr", "0,25 25\xa0% 12\u202f000"),
        ("ar-EG", "0.25 \u206625%\u2069 12,000"),
        ("zh-Hans-CN", "0.25 25% 12,000"),
    ],
)
def test_numbers_are_written_as_the_region_writes_them(tag, written):
    with speaking(language_called(tag)):
        assert f"{MADE_IN_ENGLISH}" == written
        assert in_english(str(MADE_IN_ENGLISH)) == "0.25 25% 12,000"


@pytest.mark.parametrize(
    ("chosen", "browser", "tag"),
    [
        ("", ["de-DE", "fr-CH", "en"], "fr-CH"),
        ("", ["de"], "en"),
        ("", ["es-419"], "es-419"),
        ("es", ["en-US"], "es-US"),
        ("es", ["en-US", "es-AR"], "es-AR"),
        ("es-ES", ["es-MX"], "es"),
        ("ES_mx", [], "es-MX"),
        ("<b>", ["*", "", "zh-TW"], "zh"),
    ],
)
def test_the_choice_comes_first_and_the_browser_gives_the_region(chosen, browser, tag):
    assert best_language(chosen, browser).tag == tag


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", ["6, 7 or 8", "1, 2 and 3", "0.5, 1", "A. B."]),
        ("es", ["6, 7 u 8", "1, 2 y 3", "0,5; 1", "A. B."]),
        ("ar", ["6 أو 7 أو 8", "1 و2 و3", "0.5، 1", "\u2068Ab\u2069"]),
        ("zh", ["6、7或8", "1、2和3", "0.5、1", "A.B."]),
    ],
)
def test_lists_are_the_languages_own(code, written):
    with speaking(Language(code)):
        two = sentences("Ab", "") if code == "ar" else sentences("A.", "", "B.")
        assert [joined([6, 7, 8], "or"), joined([1, 2, 3]), commas([0.5, 1]), two] == written


@pytest.mark.parametrize(
    "marked",
    [
        "هل [1/6] أو [3 + 4 = 7]؟",
        "[(3 + 4) × 2 = 14]. (انظر [1/2])",
        "الوجه 3: [25%]",
        "الدور 3 <b>من</b> <i>5</i>",
        "[C(5, 2) = 5! ÷ (2! × 3!)] و[30 ± 5] و[√25] و[P(A′)]",
        "[P(A | B) = 1/2] و[-3]",
        "<p title='1/2'>[5 &lt; 6] &#39;</p><code>1 + 2</code>",
    ],
)
def test_a_sum_reads_left_to_right_in_arabic(marked):
    isolated = marked.translate(str.maketrans("[]", "\u2066\u2069"))
    for text in (marked.replace("[", "").replace("]", ""), isolated):
        assert with_sums_isolated(text, Language("ar")).replace("\xa0", " ") == isolated


def test_only_a_long_sum_can_be_cut_by_the_end_of_a_line():
    assert " " not in with_sums_isolated("3 + 4 = 7", Language("ar"))
    assert "\xa0" not in with_sums_isolated(" + ".join("123456789"), Language("ar"))


def test_a_sum_that_was_isolated_stays_so_inside_a_picture():
    html = "<svg><text>\u20661/6\u2069</text></svg>"
    assert with_sums_isolated(html, Language("ar")) == html


def test_a_value_is_never_markup_or_a_placeholder():
    assert tr("{a} and {b}", a="{b}", b="{a.__class__}") == "{b} and {a.__class__}"
    html = tr("<b>{a}</b> <img> {b}", a="<i>", b=Markup("<br>"))
    assert html == "<b>&lt;i&gt;</b> &lt;img&gt; <br>"


def test_a_value_in_code_is_left_as_python_writes_it():
    with speaking(Language("ar", "MA")):
        assert tr("`{line}` `{n}` {n}", line="x = y", n=0.5) == "`x = y` `0.5` 0,5"


def test_a_saved_reply_is_english_on_the_disk_and_comes_back_in_any_language():
    with speaking(Language("zh")):
        reply = sentences(RIGHT.message, percent_text(Fraction(1, 8)))
        saved = saved_work(Talking(said=reply))
    assert saved["said"] == "Yes, that is right! 12.5%"
    with speaking(Language("fr")):
        assert (
            str(loaded_work(Talking, saved).said) == f"{RIGHT.message} 12,5\xa0%" != saved["said"]
        )


def test_a_stored_recipe_is_still_said_in_the_readers_language():
    saved = json.loads((ROOT / "tests/fixtures/reply-with-recipe-1.json").read_bytes())
    with speaking(Language("fr")):
        assert str(loaded_work(Talking, saved).said) == f"{RIGHT.message} 12,5\xa0%"


def vast(depth):
    return ["message", "kit", "", "{a}" * 600, "", {"a": vast(depth - 1)}] if depth else "x"


@pytest.mark.parametrize(
    "recipe", [None, 7, ["list", "no", []], ["message", "../..", "", "Hi", "", {}], vast(9)]
)
def test_a_damaged_recipe_leaves_the_saved_words(recipe):
    assert loaded_work(Talking, {"said": "Hi", RECIPES: {"said": recipe}}).said == "Hi"


@pytest.mark.parametrize(
    ("english", "spanish", "flags", "fault"),
    [
        ("Roll {n}.", "Lanza {n}.", (), None),
        ("Roll {n}.", "", (), "missing"),
        ("Roll {n}.", "Lanza {n}.", ["fuzzy"], "stale"),
        ("Roll {n}.", "Lanza.", (), "it lacks {n}"),
        ("Roll.", "Lanza {número}.", (), "there is no {número}"),
        ("It is 0.25.", "Es 0.52.", (), "it must have 0.25"),
        ("<b>Roll</b>", "Lanza", (), "its tags, code or links differ"),
        ("[Next](a.ipynb)", "[Sigue](b.ipynb)", (), "its tags, code or links differ"),
    ],
)
def test_the_check_finds_each_kind_of_fault(tmp_path, english, spanish, flags, fault):
    source, translated = Catalog(), Catalog("es")
    source.add(english)
    translated.add(english, spanish, flags=flags)
    (path := tmp_path / "es.po").write_bytes(po_file(translated))
    assert [fault in one for one in faults(source, path)] == ([True] if fault else [])
    assert [*faults(Catalog(), path)] == [f"stale: {english}"]


@pytest.mark.parametrize(
    ("call", "told"),
    [
        ('tr(f"{a}")', "no f before it"),
        ('tr("{a}")', "Nothing is given"),
        ('tr("a", b=1)', "no pl"),
    ],
)
def test_a_call_that_cannot_be_translated_is_refused_with_its_line(tmp_path, call, told):
    (path := tmp_path / "plan.py").write_text(f"\n{call}")
    with pytest.raises(ValueError, match=f"plan.py, line 2: .*{told}"):
        list(messages_in(path))


def test_the_pseudo_language_shows_what_bypasses_the_catalogue():
    with speaking(PSEUDO):
        html = (
            f"<p title='Missed'>{tr('A {thing}', thing='die')}<b>{tr('Roll')}</b><code>def</code>"
        )
    assert english_in(texts_in(html)) == {"Missed", "À die"}

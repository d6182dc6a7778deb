"""Every message has a sound translation, and no template has words outside a message."""

import re

import pytest
from mistune import create_markdown

from dicekit.curriculum.course import Course
from dicekit.language.catalogues import built_in_catalogues
from dicekit.language.languages import TRANSLATED, speaking
from dicekit.language.notebooks import translated_markdown
from dicekit.language.po_files import faults
from tests.support.course import LESSONS
from tests.support.languages import LANGUAGES, english_in, script, texts_in
from tests.support.lessons import cells_of, has_tag

each_catalogue = pytest.mark.parametrize("name", built_in_catalogues())


@each_catalogue
def test_no_message_is_missing_stale_or_mismatched(name):
    """`scripts/translations.py` brings the catalogues up to date, and lists what is left."""
    catalogue = built_in_catalogues()[name]
    english = script.english(catalogue)
    assert len(english)
    found = {code: [*faults(english, catalogue / f"{code}.po")] for code in TRANSLATED}
    assert found == {code: [] for code in TRANSLATED}


@each_catalogue
def test_a_template_has_no_words_of_its_own(name):
    found = {}
    for path in script.sources(built_in_catalogues()[name]):
        if path.suffix in (".html", ".j2"):
            source = path.read_text("utf-8")
            bare = re.sub(r"\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}", " ", source, flags=re.DOTALL)
            found |= dict.fromkeys(english_in(texts_in(bare)), path.name)
    assert found == {}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
@pytest.mark.parametrize("language", LANGUAGES, ids=TRANSLATED)
def test_each_term_can_be_tapped_wherever_it_can_in_english(lesson, language):
    def terms_in(markdown):
        forms = {
            form.strip().lower(): place
            for place, term in enumerate(lesson.plan.terms)
            for form in str(term).split("|")
        }
        bold = (one.lower().rstrip(":.,") for one in re.findall(r"\*\*(.+?)\*\*", markdown))
        return sorted(forms[one] for one in bold if one in forms)

    for cell in cells_of(lesson.name):
        if cell.cell_type == "markdown" and not has_tag(cell, "lab-only"):
            english = terms_in(cell.source)
            with speaking(language):
                translated = translated_markdown(cell.source, Course().catalogue(lesson.name))
                assert terms_in(translated) == english, translated
                assert "**" not in create_markdown()(translated), translated

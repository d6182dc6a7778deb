"""A set on paper: a sheet for each learner, and its key."""

from dicekit.cli import main
from dicekit.curriculum.homework import new_set
from dicekit.printables.versions import QUESTIONS, set_versions
from tests.support.classes import downloaded, opened_page
from tests.support.panels import act
from tests.support.pdfs import page_texts
from tests.support.practice import SKILL, SKILLS


def test_each_learner_gets_their_own_sheet_and_key(live):
    live.set_roster(["Ana Silva", "Ben"])
    teacher = opened_page(tab="homework")
    act(teacher, "tick", SKILL.id)
    act(teacher, "give", "test", length=2)
    act(teacher, "paper", "sheets", paper="Letter", named="on")
    sheets = page_texts(downloaded(teacher))
    act(teacher, "paper", "keys", paper="Letter", named="on")
    keys, versions = page_texts(downloaded(teacher)), set_versions(teacher._shown_set().of, 2, 1)
    for name, sheet, key, version in zip(live.roster(), sheets, keys, versions, strict=True):
        assert name in sheet
        assert version.label in sheet
        assert version.label in key
        for question in version.parts[QUESTIONS]:
            assert question.text[:25] in sheet
            assert f"Answer: {question.key}" in key
    assert versions[0].parts != versions[1].parts


def test_the_command_prints_every_skill_in_every_form(tmp_path):
    for number, at in enumerate(range(0, len(SKILLS), 6), start=1):
        of, _ = new_set(number, SKILLS[at : at + 6], 18, is_test=False)
        main(["print", str(tmp_path), "--set", of.code])
        assert "18." in " ".join(page_texts((tmp_path / f"homework-{number}-key.pdf").read_bytes()))
    assert len([*tmp_path.iterdir()]) == 2 * number

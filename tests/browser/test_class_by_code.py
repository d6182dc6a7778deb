"""A small class does a lesson on its own devices, and hands in codes."""

from pathlib import Path

from playwright.sync_api import expect

from dicekit.curriculum.plan import TICKET
from tests.support.classes import FAIR_DICE, rows_of
from tests.support.controls import button, field, file_box, open_tab, section, yes_button
from tests.support.course import outline_of
from tests.support.front_ends import open_in_play
from tests.support.learner import code_on, give, open_lesson, question_on, sit, use

LESSON = FAIR_DICE.name


def do_the_lesson(page, name, faces, *, slips):
    """The learner's two codes, and the mistake that they made."""
    sit(page, name)
    use(page.locator("[data-prediction] [data-act=pick]").first)
    lab, mistake = page.locator("[data-lab]").first, ""
    lab.locator("details.fd-real").evaluate("part => part.open = true")
    for face, count in enumerate(faces, start=1):
        field(lab, f"real-{face}").fill(str(count))
    use(button(lab, "enter"))
    for part in TICKET:
        card, question = question_on(page, LESSON, part)
        if slips and not mistake:
            mistake = outline_of(LESSON).plan.label(question.mistakes[0].id)
            give(card, question, question.given(question.mistakes[0].value))
        else:
            give(card, question, question.right_text)
    ticket = code_on(page.locator(".dk-ticket"))
    return code_on(page.locator("[data-pool]").first), ticket, mistake


def counts_in(card):
    cells = card.locator(".dk-chart-numbers tbody td:nth-child(2)")
    return [int(text) for text in cells.all_text_contents()]


def test_a_class_goes_through_a_lesson_by_code(new_page, play_server):
    tablet, teacher = new_page(), new_page()
    open_lesson(tablet, play_server, LESSON)
    ana = do_the_lesson(tablet, "Anouk", [5, 4, 6, 5, 3, 7], slips=False)
    ben = do_the_lesson(tablet, "Benedikt", [5, 4, 6, 5, 3, 7], slips=True)
    cy = do_the_lesson(tablet, "李雷", [1, 2, 3, 4, 5, 6], slips=False)

    open_in_play(teacher, play_server, "teacher.ipynb")
    names = "Anouk Silva\nBenedikt Ali\n李雷\nDi Away\n".encode("utf-8-sig")
    open_tab(teacher, "list")
    file_box(teacher, "upload").set_input_files(
        {"name": "class.txt", "mimeType": "text/plain", "buffer": names}
    )
    expect(field(teacher, "draft")).to_contain_text("Benedikt Ali")
    use(button(teacher, "use"))
    open_tab(teacher, "now")
    slip = cy[0][:5] + ("8" if cy[0][5] == "7" else "7") + cy[0][6:]
    chat = f"Anouk: {ana[0]} and {ana[1]}\nBenedikt: {ben[0].lower().replace('-', ' ')}\n"
    chat += f"Benedikt: sorry, is this it {ben[1]}\n李雷: {slip}\n{ana[0]}"
    for text, news in ((chat, f"{slip} (李雷) has a slip"), (f"{cy[0]} {cy[1]}", "2 new codes")):
        field(teacher, "codes").fill(text)
        use(button(teacher, "add"))
        expect(section(teacher, "codes")).to_contain_text(news)

    # As on Binder: a new kernel, on a machine that has lost the file.
    saved = play_server.home / "class-codes.json"
    saved.unlink()
    teacher.reload()
    open_tab(teacher, "results")
    faces = teacher.locator("[data-experiment=faces]")
    expect(faces).to_contain_text("81 results from 3 learners")
    assert counts_in(faces) == [11, 10, 15, 14, 11, 20]
    expect(teacher.locator("[data-votes]").first).to_contain_text("3 predictions made")

    card = tablet.locator("[data-pool]").first
    field(card, "code").fill(faces.locator(".dk-code").inner_text())
    use(button(card, "join"))
    assert counts_in(card) == counts_in(faces)

    open_tab(teacher, "marks")
    with teacher.expect_download() as download:
        button(teacher, "report").click()
    rows = rows_of(Path(download.value.path()).read_bytes())
    assert [(row["Learner"], row["First try"], row["Mistake"]) for row in rows] == [
        *[("Anouk Silva", "right", "")] * 3,
        ("Benedikt Ali", "wrong", ben[2]),
        *[("Benedikt Ali", "right", "")] * 2,
        *[("Di Away", "not answered", "")] * 3,
        *[("李雷", "right", "")] * 3,
    ]

    open_tab(teacher, "list")
    use(button(teacher, "delete"))
    use(yes_button(teacher))
    expect(teacher.get_by_text("The class is deleted.")).to_be_visible()
    assert "Anouk" not in saved.read_text() + teacher.evaluate("JSON.stringify(localStorage)")

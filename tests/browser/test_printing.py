"""The page of things to print, and printing a page itself, in a real browser."""

import pytest
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from dicekit.printables.pack import Pack
from tests.support.controls import button, field, fold_over
from tests.support.front_ends import open_in_play
from tests.support.notebooks import NEEDS_VOILA, with_cells


def test_a_worksheet_is_downloaded_with_the_choices_on_the_page(new_page, play_server):
    page, name = new_page(), "02-one-turn-worksheet.pdf"
    open_in_play(page, play_server, "print.ipynb")
    field(page, "paper", "Letter").check()
    fold_over(page, "names").click()
    field(page, "names").fill("Zoë\nBen")
    field(page, "versions").fill("0")
    worksheet = button(page, "get", "02-one-turn-worksheet.pdf")
    worksheet.click()
    expect(page.get_by_role("listitem").filter(has=worksheet)).to_contain_text("1 to 40")
    field(page, "versions").fill("2")
    with page.expect_download() as download:
        worksheet.click()
    assert download.value.suggested_filename == name
    expected = Pack(paper="Letter", versions=2, names=["Zoë", "Ben"]).pdf(name)
    assert download.value.path().read_bytes() == expected


@pytest.mark.parametrize("cells", [[], [NEEDS_VOILA]], ids=["light", "voila"])
@pytest.mark.parametrize(
    ("name", "last"),
    [("07-fair-dice", "Answer each part to finish your ticket."), ("teacher", "Add the codes")],
)
def test_a_page_prints_whole_and_dark_on_white(page, play_server, name, last, cells):
    folder = play_server.folder
    printed = with_cells(folder / f"{name}.ipynb", folder / f"paper-{len(cells)}.ipynb", *cells)
    open_in_play(page, play_server, printed, "dark")
    page.get_by_text(last).wait_for()
    sheets = PdfDocument(page.pdf())
    words = " ".join(sheet.get_textpage().get_text_bounded() for sheet in sheets)
    assert last in " ".join(words.split())
    shades = sheets[0].render(grayscale=True).to_numpy()
    title = shades[: len(shades) // 9]
    assert (title.min() < 60, shades.mean() > 180) == (True, True)

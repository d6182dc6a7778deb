"""The teacher's page of things to print, in a real browser."""

from playwright.sync_api import expect

from dicekit.printables.pack import Pack
from tests.support.front_ends import open_in_play


def test_a_worksheet_is_downloaded_with_the_choices_on_the_page(new_page, play_server):
    page, name = new_page(), "02-one-turn-worksheet.pdf"
    open_in_play(page, play_server, "print.ipynb")
    page.get_by_label("Letter").check()
    page.get_by_text("Put names on the worksheets").click()
    page.get_by_label("Names, one on each line").fill("Zoë\nBen")
    page.get_by_label("Versions").fill("0")
    worksheet = page.get_by_role("button", name="Worksheet: One turn")
    worksheet.click()
    expect(page.get_by_role("listitem").filter(has=worksheet)).to_contain_text("1 to 40")
    page.get_by_label("Versions").fill("2")
    with page.expect_download() as download:
        worksheet.click()
    assert download.value.suggested_filename == name
    expected = Pack(paper="Letter", versions=2, names=["Zoë", "Ben"]).pdf(name)
    assert download.value.path().read_bytes() == expected

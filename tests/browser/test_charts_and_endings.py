"""The kit's experiment, its pool and the ticket's end, each at its tallest, on a step."""

from playwright.sync_api import expect

from dicekit.teaching.questions import drawn
from tests.support.audit import audit
from tests.support.controls import button
from tests.support.hands import press
from tests.support.learner import code_on, give, use
from tests.support.own_lessons import OWN, new_lesson
from tests.support.servers import running_server
from tests.support.steps import check_fit, go_to, open_steps, step_of


def roll_and_pool(page):
    go_to(page, "totals-rolls")
    card = page.locator("[data-rolling]")
    check_fit(page, "on arrival")
    while (roll := card.locator("[data-act=roll]:not([aria-disabled])").last).count():
        use(roll)
    check_fit(page, "with its chart")
    audit(page)

    go_to(page, "totals-class")
    card = page.locator("[data-pool]")
    kept = card.locator(".dk-chart-place").bounding_box()
    for act in ("pretend", "reveal", "reveal"):
        use(button(card, act))
    now = card.locator(".dk-chart-place").bounding_box()
    assert all(abs(now[side] - kept[side]) < 8 for side in kept), (kept, now)
    check_fit(page, "with the band")
    assert code_on(card).startswith("X")
    press(card.get_by_text("Show the numbers"))
    check_fit(page, "with the code and the numbers")
    audit(page)


def test_they_fit_and_lead_on(page, hand, tmp_path):
    plan = new_lesson(tmp_path / "mine").plan
    with running_server("play", tmp_path / "mine") as server:
        open_steps(page, server, OWN, hand.theme, step=next(iter(plan.predictions)))
        use(page.locator("[data-prediction] [data-act=pick]").first)
        roll_and_pool(page)

        end = page.locator(".dk-ticket")
        for name in plan.ticket_names:
            go_to(page, "end")
            check_fit(page, "unfinished")
            press(end.get_by_role("link").first)
            card = page.locator(f"[data-question='{name}']")
            expect(card).to_be_visible()
            one = drawn(plan.marked[name], int(card.get_attribute("data-seed")))
            give(card, one, one.given(one.mistakes[0].value))
        go_to(page, "end")
        assert code_on(end).startswith("T")
        check_fit(page, "with no stars")
        audit(page)
        press(end.get_by_role("link", name="Practise").first)
        expect(end).to_be_hidden()
        assert step_of(page) in plan.questions

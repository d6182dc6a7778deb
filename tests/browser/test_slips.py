"""Double taps, the question before work is thrown away, translated pages and second views."""

import time
from functools import partial
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.support import hands
from tests.support.audit import audit
from tests.support.controls import activity_card, button, field, game_button, keypad_key, presenter
from tests.support.front_ends import open_in_lab, open_in_play
from tests.support.learner import use
from tests.support.notebooks import NEEDS_VOILA, write_notebook
from tests.support.playing import sentence
from tests.support.toys import rolled_on

IMPORTS = """from dicekit import *
from dicekit.teaching import Number
from dicekit.widgets import *"""
CALM_RACE = "Lesson('03-set-sail').activity('race')"
SUM = "Ask(Number('What is 5 and 6?', 11, hints=['Count on.', 'Make ten.']), young=True)"
GAP = 0.15
WAYS = ["mouse", "touch", "key", "held key"]
# As Chrome's translator does. It also puts a number in the words or digits of the new language.
TRANSLATE = """nodes => nodes.forEach((node) => {
    node.innerHTML = `<font><font>«${node.textContent}»</font></font>`;
})"""


@pytest.fixture
def show(request):
    """Opens some cells on the light page, or in the front end that the test names."""
    front_end = getattr(request, "param", "light")
    server = request.getfixturevalue("lab_server" if front_end == "lab" else "play_server")

    def open_cells(page, *cells):
        first = f"{NEEDS_VOILA}\n{IMPORTS}" if front_end == "voila" else IMPORTS
        cells = [first, *cells, "Lesson('07-fair-dice').activity('weather-lab')"]
        name = write_notebook(server.folder / f"{request.node.originalname}.ipynb", cells)
        (open_in_lab if front_end == "lab" else open_in_play)(page, server, name)
        page.locator("[data-lab=weather-lab]").wait_for(state="attached")
        assert bool(page.locator("#program").count()) == (front_end == "light")

    return open_cells


def wait_for_answers(page):
    """Python works in order, so once the last cell has answered, so has all the rest."""
    lab = page.locator("[data-lab=weather-lab]")
    before = lab.locator(".fd-tray .dk-tumble").get_attribute("data-key")
    lab.locator("[data-act=roll]").first.dispatch_event("click")
    expect(lab.locator(".fd-tray .dk-tumble")).not_to_have_attribute("data-key", before)


def slip(control, way, taps=2):
    """Tap again and again. Each tap bears its own time, so a busy machine cannot part them."""
    page = control.page
    hands.aim_at(control)
    control.focus()
    control.evaluate(f"node => ({hands.PAUSE})(node, true)")
    box, tools = control.bounding_box(), page.context.new_cdp_session(page)
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    enter = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}
    began = time.time()

    def send(device, kind, tap, **details):
        details |= {"type": kind, "timestamp": began + tap * GAP}
        tools.send(f"Input.dispatch{device}Event", details)

    taps = 6 if way == "held key" else taps
    for tap in range(taps):
        if way == "mouse":
            for kind in ("mousePressed", "mouseReleased"):
                send("Mouse", kind, tap, button="left", clickCount=tap + 1, **point)
        elif way == "touch":
            send("Touch", "touchStart", tap, touchPoints=[point])
            send("Touch", "touchEnd", tap, touchPoints=[])
        else:
            is_held = way == "held key"
            send("Key", "keyDown", tap, text="\r", autoRepeat=is_held and tap > 0, **enter)
            if not is_held or tap == taps - 1:
                send("Key", "keyUp", tap, **enter)
        page.wait_for_timeout(1000 * GAP)
    wait_for_answers(page)


@pytest.mark.parametrize("show", ["light", "voila", "lab"], indirect=True)
def test_a_double_tap_on_roll_is_one_turn(show, new_page):
    page = new_page(has_touch=True, reduced_motion="reduce")
    show(page, "BoatsGame(list('ABCDEFGH'), seed=3)")  # in which no boats meet at first
    for way, player in zip(WAYS, "BCDE", strict=True):
        slip(game_button(page, "roll"), way)
        assert page.locator(".dk-turn bdi").inner_text() == player, way


def test_a_double_tap_in_boston_is_one_roll_and_a_script_is_never_held_back(show, page):
    show(page, "BostonGame(['Ana', 'Ben'], seed=1)")
    moves = sentence(page).locator("span").first
    slip(game_button(page, "roll"), "mouse")
    assert moves.get_attribute("data-key") == "1"
    game_button(page, "roll").evaluate("roll => { roll.click(); roll.click(); }")
    expect(moves).to_have_attribute("data-key", "3")


@pytest.mark.parametrize("way", WAYS)
def test_a_double_tap_does_not_press_what_comes_under_the_finger(show, new_page, way):
    page = new_page(has_touch=True)
    show(page, CALM_RACE)
    race = activity_card(page, "race")
    hands.press(race.locator("summary"))
    use(button(race, "begin", 2))
    slip(button(race, "roll"), way)
    assert "Not yet" not in race.inner_text()
    for square in range(1, rolled_on(race) + 1):
        use(button(race, "tap", square))
    slip(button(race, "stop"), way)
    assert "Blue, roll the die." in race.inner_text()


@pytest.mark.parametrize("way", ["mouse", "touch", "key"])
def test_fast_taps_count_in_a_lab_and_on_a_keypad_but_not_for_hints(show, new_page, way):
    page = new_page(has_touch=True)
    show(page, "Lesson('07-fair-dice').activity('lab')", SUM)
    lab, card = page.locator("[data-lab=lab]"), page.locator(".dk-question")
    slip(button(lab, "roll", 1), way, taps=4)
    assert "Your own results: 4" in lab.inner_text()
    slip(keypad_key(card, 1), way)
    assert field(card, "typed").input_value() == "11"
    slip(button(card, "help"), way)
    assert card.locator(".dk-hint").count() == 1


def test_a_doubled_enter_in_an_answer_box_does_not_leave_the_answer(show, page):
    show(page, "Lesson('08-count-the-ways').activity('cube')")
    field(page, "typed").fill("1/216")
    slip(field(page, "typed"), "key")
    expect(button(page, "next")).to_be_focused()
    assert "Yes!" in activity_card(page, "cube").inner_text()


def start_a_race(page, children=2):
    race = activity_card(page, "race").first
    hands.press(race.locator("summary"))
    use(button(race, "begin", children))
    use(button(race, "roll"))
    return race


def test_the_question_is_answered_by_keyboard_alone_and_by_touch_alone(show, hand):
    page = hand.page
    show(page, CALM_RACE)
    race, question = start_a_race(page), page.get_by_role("alertdialog")
    use(button(race, "again"))
    expect(button(question, "settle", "keep")).to_be_focused()
    audit(page)
    use(button(question, "settle", "keep"))
    expect(page.locator("dialog")).to_have_count(0)
    use(button(race, "again"))
    use(button(question, "settle", "throw away"))
    expect(race).to_contain_text("Who will race?")


@pytest.mark.parametrize("show", ["light", "voila", "lab"], indirect=True)
def test_every_careless_answer_keeps_the_work(show, page):
    show(page, CALM_RACE, CALM_RACE)
    race, question = start_a_race(page), page.get_by_role("alertdialog")
    again = button(race, "again")
    hands.aim_at(again)
    box = again.bounding_box()
    finger = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    slip(again, "mouse")
    expect(question).to_have_count(1)  # in the view that was tapped, and not in the other
    under = page.evaluate("at => document.elementFromPoint(...at).closest('button').value", finger)
    assert under == "keep"
    for answer in (
        lambda: hands.press_key(page, "Enter"),
        lambda: page.keyboard.press("Escape"),
        lambda: page.mouse.click(1, 1),
    ):
        answer()
        expect(page.locator("dialog")).to_have_count(0)
        expect(again).to_be_focused()
        assert "Then tap Stop." in race.inner_text()
        use(again)
        expect(question).to_be_visible()


def test_the_computer_waits_while_the_question_is_open_and_it_is_spoken(show, page):
    page.add_init_script(
        """window.heard = [];
        speechSynthesis.getVoices = () => [{lang: "en-GB", localService: true}];
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
        speechSynthesis.speak = ({ text }) => heard.push(text);"""
    )
    page.clock.install()
    show(page, CALM_RACE)
    race = start_a_race(page, 1)
    for square in range(1, rolled_on(race) + 1):
        use(button(race, "tap", square))
    page.clock.pause_at(time.time() + 60)
    button(race, "stop").dispatch_event("click")
    expect(race).to_contain_text("Now Blue rolls.")
    button(race, "again").dispatch_event("click")
    expect(page.get_by_role("alertdialog")).to_be_visible()
    assert page.evaluate("heard.at(-1)").startswith("This will throw away this race. Tap the green")
    page.clock.run_for(5000)
    wait_for_answers(page)
    page.clock.resume()
    hands.press(button(page, "settle", "keep"))
    expect(race).to_contain_text("Red, roll the die.")


def test_present_mode_neither_holds_the_answer_back_nor_ends_with_the_question(show, page):
    show(page, CALM_RACE)
    race = start_a_race(page)
    hands.press(presenter(page, "present").first)
    hands.press(presenter(page, "pause"))
    for answer in (
        lambda: page.keyboard.press("Escape"),
        lambda: use(button(page, "settle", "throw away")),
    ):
        hands.press(button(race, "again"))
        hands.press(presenter(page, "reveal"))
        expect(button(page, "settle", "keep")).to_be_focused()
        answer()
        expect(page.locator("dialog")).to_have_count(0)
        expect(page.locator(".dk-presenting")).to_have_count(1)
    expect(race).to_contain_text("Who will race?")


def test_a_translated_keypad_and_list_of_faces_still_work(show, page):
    show(page, SUM, "BostonGame(['Ana', 'Ben'], boston.Rules(die=Die(100)), real_dice=True)")
    card, table = page.locator(".dk-question"), page.locator(".dk-table")
    box = field(card, "typed")
    page.locator(".dk-typing button, option:not(:empty)").evaluate_all(TRANSLATE)
    hands.press(card.locator("[data-type='7'] font font"))
    assert box.input_value() == "7"
    use(card.locator("[data-act=check] font font"))
    hands.press(card.locator("[data-type='1']"))
    assert box.input_value() == "1"
    table.locator(".dk-pad select").first.select_option(label="«73»")
    hands.press(game_button(table, "roll"))
    expect(sentence(table)).to_contain_text("73")


def test_two_views_of_a_form_have_their_own_radio_buttons(show, page):
    show(page, "game, pack = BoatsGame(), PrintPack()", "game", "game", "pack", "pack")
    for name, values in {"dice": ("screen", "real"), "paper": ("A4", "Letter")}.items():
        usual, other = (field(page, name, value) for value in values)
        assert [one.is_checked() for one in usual.all()] == [True, True]
        other.first.check()
        assert [one.is_checked() for one in usual.all()] == [False, True]
    hands.press(button(page, "start").first)
    four = field(page, "0", 4)
    expect(four).to_have_count(2)
    hands.press(four.first)
    expect(four.last).to_be_checked()  # The two views of a pad enter one roll.
    expect(four.first).to_be_checked()
    ids = page.locator(".dk [id]").evaluate_all("all => all.map(one => one.id)")
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize("show", ["light", "voila"], indirect=True)
def test_a_file_on_its_way_is_saved_once_whatever_is_used_meanwhile(show, page):
    show(page, "(game := BostonGame(['A', 'B']))", "game")
    downloads = []
    page.on("download", lambda one: downloads.append(one.suggested_filename))
    expect(button(page, "save")).to_have_count(2)
    for view in button(page, "save").all():
        with page.expect_download():
            view.evaluate("""save => {
                save.click();
                document.querySelector("[data-lab] [data-act=roll]").click();
            }""")
        wait_for_answers(page)
    assert downloads == ["going-to-boston.json"] * 2


def test_impatient_taps_on_a_slow_link_are_one_turn(page, play_server):
    cells = [IMPORTS, "BoatsGame(list('ABCDEFGH'), seed=3)"]
    held = []
    page.route_web_socket("**/dicekit/socket*", partial(hold_clicks, held))
    open_in_play(page, play_server, write_notebook(play_server.folder / "slow.ipynb", cells))
    # Each tap bears its own time, a second after the last.
    box, began = game_button(page, "roll").bounding_box(), time.time()
    point = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left", "clickCount": 1}
    tools = page.context.new_cdp_session(page)
    for tap, kind in product(range(3), ("mousePressed", "mouseReleased")):
        tools.send("Input.dispatchMouseEvent", point | {"type": kind, "timestamp": began + tap})
    page.wait_for_timeout(200)
    assert len(held) == 1
    held[0]()
    expect(page.locator(".dk-turn bdi")).to_have_text("B")


def hold_clicks(held, socket):
    server = socket.connect_to_server()
    socket.on_message(
        lambda text: (
            held.append(partial(server.send, text)) if "click" in text else server.send(text)
        )
    )

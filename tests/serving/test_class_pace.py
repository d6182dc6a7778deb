"""The server holds learners to the teacher's pace, and keeps the class list alive."""

import json
import re
from urllib.parse import urlsplit

import pytest

from dicekit.classroom.pace import NOT_OPEN, PAUSED, pace_of
from dicekit.classroom.passwords import PICTURES, PIN, spelled
from dicekit.serving.copying import copy_lessons
from dicekit.serving.live_class.door import FREE_GUESSES
from dicekit.widgets import TeacherPage
from tests.support.classroom import Device, Teacher, code_of, database_of, joined, running_class
from tests.support.notebooks import NEEDS_VOILA, with_cells
from tests.support.protocols import LAB, LESSON, SentAway
from tests.support.servers import wait_for

pytestmark = pytest.mark.heavy
IN_VOILA = "01-pips"
TICKET, WHY = 'data-question="ticket-1"', 'data-act="write"'


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = copy_lessons(tmp_path_factory.mktemp("class")).folder
    with_cells(folder / f"{IN_VOILA}.ipynb", folder / f"{IN_VOILA}.ipynb", NEEDS_VOILA)
    with running_class(folder=folder) as made:
        yield made


@pytest.fixture
def teacher(server):
    with Teacher(server) as page:
        page.do("lesson", lesson=LESSON)
        yield page
        for setting in ("close_list", "passwords", "lift"):
            page.do(setting)
        last = joined(server, "Last to leave")
        wait_for(lambda: not pace_told(last)["limit"], "the room to lift the range")
        last = last.open()
        page.do("delete")
        page.agree()
        assert until_sent_away(last) == "deleted"  # so the room has caught up


def pace_told(device):
    return json.loads(device.ask("/class/pace").text)["pace"]


def saved(server, name):
    with database_of(server) as database:
        return {part: entry.value for part, entry in database.work(LESSON).get(name, {}).items()}


def key_of(server, name):
    with database_of(server) as database:
        return database.named(name).key


def until_sent_away(page):
    with pytest.raises(SentAway) as ended:
        page.read()
    return str(ended.value)


def test_a_pause_refuses_every_move_but_keeps_what_was_being_typed(server, teacher):
    with joined(server, "Ana").open() as ana:
        ana.roll(10)
        before = saved(server, "Ana")
        teacher.do("pause", "on")
        ana.roll(10)
        ana.act(TICKET, "check", typed="1/6")
        assert PAUSED in ana.text(LAB)
        assert saved(server, "Ana") == before
        ana.act(WHY, "write", words="Half a thought")
        assert saved(server, "Ana")["ticket-why"]["words"] == "Half a thought"
        teacher.do("pause", "off")
        ana.roll(10)
        assert "Your own results: 20 " in ana.text(LAB)


def test_a_games_own_roll_button_obeys_the_pause_and_the_range(server, teacher):
    teacher.do("lesson", lesson="08-count-the-ways")
    with joined(server, "Ana").open("08-count-the-ways") as ana, database_of(server) as database:
        roll = next(
            id_ for id_, one in ana.states.items() if "dk-roll" in one.get("_dom_classes", ())
        )
        for stop, go in ((("pause", "on"), ("pause", "off")), (("limit", ""), ("lift", ""))):
            before = database.work("08-count-the-ways")
            teacher.do(*stop, first="start", last="start")
            ana.tell(roll, {"event": "click"})
            assert database.work("08-count-the-ways") == before
            teacher.do(*go)
        ana.tell(roll, {"event": "click"})
        assert database.work("08-count-the-ways") != before


def test_a_range_shuts_the_other_steps_and_the_other_lessons(server, teacher):
    device = joined(server, "Ana")
    with device.open() as ana, device.open("08-count-the-ways") as elsewhere:
        teacher.do("limit", first="share", last="lab")
        ana.roll()
        ana.answer("share")
        for page, mark in ((ana, 'data-question="expect"'), (ana, TICKET), (elsewhere, TICKET)):
            page.act(mark, "check", typed="1")
            assert NOT_OPEN in page.text(mark)
        assert not {"expect", "ticket-1"} & saved(server, "Ana").keys()
        wait_for(lambda: pace_told(device)["limit"], "the room to take the range")
        assert LESSON in device.ask("/voila/render/09-what-will-i-score.ipynb").location


def test_a_held_ticket_takes_no_answer_under_voila_either(server, teacher):
    teacher.do("hold", "on")
    with joined(server, "Ana").open_in_voila(IN_VOILA) as ana, database_of(server) as database:
        for hold, is_taken in (("on", False), ("off", True)):
            teacher.do("hold", hold)
            ana.answer("ticket-1", IN_VOILA, is_checked=False)
            assert bool(database.work(IN_VOILA, "ticket")) == is_taken


def test_a_learner_can_do_none_of_the_teachers_actions(server, teacher):
    acts = [name.removeprefix("do_") for name in dir(TeacherPage) if name.startswith("do_")]
    assert {"pause", "merge", "gradebook", "class", "sure"} <= {*acts}
    teacher.do("hold", "on")
    joined(server, "Ben")
    teacher.do("remove", key_of(server, "Ben"))
    fields = {"lesson": "01-pips", "name": "X", "draft": "X", "class": "9Z", "passwords": PIN}
    with joined(server, "Ana").open() as ana, database_of(server) as database:

        def state():
            settings = [
                database.setting(name) for name in ("lesson", "name", "passwords", "closed")
            ]
            return settings, pace_of(database), database.members()

        before = state()
        for widget in (teacher.widget, ana.panel("dk-bar")):
            ana.tell(widget, {"hello": {}, "view": "projector"})
            for name in acts:
                for value in ("off", "on", "1", key_of(server, "Ben")):
                    ana.tell(widget, {"act": name, "revision": 0, "value": value, "fields": fields})
        ana.write({"pace": {"holds_ticket": False}, "here": {"step": 7, "done": "all"}})
        ana.roll()
        assert state() == before
        assert not ana.messages
    for path in ("/class/cards", "/voila/render/teacher.ipynb?view=projector"):
        assert ana.device.ask(path).status == 404
        assert "Ben" not in Device(server.origin).ask(path).text
    assert "Ben" in teacher.device.ask("/class/cards").text


def test_what_the_teacher_shows_is_nobodys_even_after_joining_as_a_learner(server, teacher):
    with teacher.device.join(code_of(server), "Ana").open() as page:
        page.roll(10)
        assert "not saved" in page.text("dk-bar")
    assert saved(server, "Ana") == {}


def test_who_is_here_means_now(server, teacher):
    with joined(server, "Ana").open():
        teacher.wait_for("1 here now")
    assert "Not here (1) Ana" in teacher.wait_for("0 here now")


def test_an_open_page_follows_a_rename_and_ends_at_a_removal(server, teacher):
    device = joined(server, "Rudeword")
    page = device.open()
    page.roll(10)
    teacher.do("rename", key_of(server, "Rudeword"), name="Ana")
    assert until_sent_away(page) == "changed"
    page = device.open()
    assert page.text("dk-bar").startswith("Ana")
    assert "Your own results: 10 " in page.text(LAB)
    assert "Rudeword" not in device.ask("/").text
    teacher.do("remove", key_of(server, "Ana"))
    teacher.agree()
    assert until_sent_away(page) == "changed"
    assert device.ask(f"/voila/render/{LESSON}.ipynb").status == 302
    assert "Ana" not in device.ask("/").text


def test_a_name_like_a_known_one_is_offered_and_the_list_can_be_closed(server, teacher):
    teacher.do("use", draft="Chloé Martin")
    device = Device(server.origin)
    device.ask("/", code=code_of(server))
    offer = device.ask("/", name="chloe martin")
    assert re.search('Is this you.*value="Chloé Martin".*No, I am', offer.text, re.DOTALL)
    assert device.ask("/", name="Chloe Marten", new="yes").status == 303
    teacher.do("close_list", "on")
    assert "no new names" in device.ask("/", name="Chloe Martyn", new="yes").text
    assert device.ask("/", name="chloé martin").status == 303


@pytest.mark.parametrize("kind", [PICTURES, PIN])
def test_a_password_keeps_a_classmate_out_and_guesses_are_slowed(server, teacher, kind):
    def password(name):
        with database_of(server) as database:
            return spelled(database.named(name).password, kind)

    def tried(device, name, given):
        parts = [*given] if kind == PICTURES else [given]
        return device.ask(
            "/", name=name, **{f"password-{n}": one for n, one in enumerate(parts, 1)}
        )

    teacher.do("use", draft="Ana\nBen\nCy")
    teacher.do("passwords", passwords=kind)
    assert password("Ana") in teacher.device.ask("/class/cards").text
    device = Device(server.origin)
    device.ask("/", code=code_of(server))
    assert device.ask("/", name="ana").status == 200
    assert device.ask(f"/voila/render/{LESSON}.ipynb").status == 302
    assert [tried(device, "Ana", "x1x").status for _ in range(FREE_GUESSES)] == [403] * FREE_GUESSES
    assert tried(device, "Ana", password("Ana")).status == 429
    assert tried(device, "Ben", password("Ben")).status == 303
    assert device.ask("/", name="Ben").status == 303  # Carry on
    teacher.do("new_password", key_of(server, "Ben"))
    teacher.agree()
    assert device.ask(f"/voila/render/{LESSON}.ipynb").status == 302


def test_a_class_made_on_the_page_is_apart_and_a_restart_keeps_it_and_its_pace(tmp_path):
    home = {"DICEKIT_HOME": str(tmp_path)}
    with running_class(environment=home) as server:
        teacher, ana = Teacher(server), joined(server, "Ana").open()
        teacher.wait_for("1 here now")
        teacher.do("class", "new-class", **{"new-class": "7B"})
        teacher.send(*teacher.click_on("sure", "1"))
        assert until_sent_away(ana) == "changed"
        teacher.socket.shutdown()
        assert "Type the class code" in ana.device.ask("/").text
        with Teacher(server, teacher.device) as teacher:
            assert re.findall('<option value="(class|7B)"', teacher.page) == ["7B", "class"]
            code = re.search(r"data-class-code>(\w+)", teacher.page)[1]
            teacher.do("pause", "on")
        ben = Device(server.origin).join(code, "Ben")
        assert "Ana" not in ben.ask("/").text
    with running_class("--port", str(urlsplit(server.origin).port), environment=home) as server:
        assert code_of(server) == code
        with ben.open() as page, Teacher(server, teacher.device) as teacher:
            page.roll()
            assert page.pace["is_paused"]
            assert PAUSED in page.text(LAB)
            assert "Paused. Carry on" in teacher.page

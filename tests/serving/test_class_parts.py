"""The class server's rules that need no server."""

from contextlib import closing

import pytest

from dicekit.cli.command import parse
from dicekit.serving.live_class import messages, reach
from dicekit.serving.live_class.door import FREE_GUESSES, SECONDS_A_GUESS, Brake, Door
from dicekit.serving.live_class.files import OpenClass, class_file, delete_class
from dicekit.serving.live_class.reach import Reach
from dicekit.serving.refusal import Refusal


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("DICEKIT_HOME", str(tmp_path))


def test_only_a_class_listens_on_every_interface_unasked():
    hosts = [parse([name]).host for name in ("class", "play", "lab")]
    assert hosts == ["0.0.0.0", "127.0.0.1", "127.0.0.1"]


def test_a_guesser_is_slowed_and_nobody_else_is():
    second, guesses = 0, 0
    brake = Brake(lambda: second)
    for second in range(3601):  # noqa: B007
        while not brake.wait("guesser"):
            brake.note_wrong("guesser")
            guesses += 1
        assert brake.wait("guesser") <= SECONDS_A_GUESS
        assert not brake.wait("classmate")
    assert guesses == FREE_GUESSES + 3600 // SECONDS_A_GUESS


@pytest.mark.parametrize("is_packed", [False, True])
def test_a_message_that_claims_countless_parts_is_never_unpacked(is_packed, monkeypatch):
    unpacked = []
    for reader in ("deserialize_binary_message", "deserialize_msg_from_ws_v1"):
        monkeypatch.setattr(messages, reader, unpacked.append)
    assert not messages.is_for_widgets(b"no message", is_packed=is_packed)
    assert unpacked == []


def test_a_class_keeps_its_code_until_a_new_one_is_asked_for():
    with closing(OpenClass("7B")) as served:
        database = served.database
        first, again, new = Door(database), Door(database), Door(database, new_code=True)
    assert again.is_code(" ".join(first.code.lower()))
    assert again.is_key(first.key)
    assert not any([new.is_code(first.code), new.is_key(first.key), new.is_code("李")])


def test_learners_get_the_likeliest_address_and_the_teacher_loopback():
    room = Reach("0.0.0.0", 8877, ["127.0.0.1", "172.17.0.1", "169.254.0.9", "192.168.1.5"])
    assert (room.address, room.others) == ("http://192.168.1.5:8877", ["http://172.17.0.1:8877"])
    assert room.teachers_origin == "http://127.0.0.1:8877"


def test_it_says_when_nobody_can_reach_the_laptop():
    assert Reach("127.0.0.1", 1, ["10.0.0.2"]).trouble(0) == reach.ONLY_HERE
    assert Reach("0.0.0.0", 1, ["169.254.0.9"]).trouble(0) == reach.NO_NETWORK
    room, long = Reach("0.0.0.0", 1, ["10.0.0.2"]), reach.QUIET_MINUTES * 60
    room.note_visitor("127.0.0.1")
    room.note_visitor("10.0.0.2")
    assert (room.trouble(long - 1), room.trouble(long)) == ("", reach.NOBODY_CAME)
    room.note_visitor("10.0.0.3")
    assert room.trouble(long) == ""


def test_each_class_has_its_own_list_and_is_deleted_alone():
    for name in ("7B", "8C"):
        with closing(OpenClass(name)) as served:
            served.database.set_roster([f"Pupil of {name}"])
    with pytest.raises(Refusal, match="--name can be: 7b, 8c"):
        delete_class("9D")
    delete_class("7b")
    assert b"Pupil" not in class_file("7B").read_bytes()
    with closing(OpenClass("8c")) as served:
        assert served.database.roster() == ["Pupil of 8C"]
        assert served.database.setting("name") == "8C"


def test_a_damaged_class_is_refused_but_can_be_deleted():
    OpenClass("7B").close()
    class_file("7B").write_text("Ana, Ben and some scribbles. " * 10)
    with pytest.raises(Refusal, match="damaged"):
        OpenClass("7B")
    delete_class("7B")
    assert not class_file("7B").exists()


@pytest.mark.parametrize("name", ["", "../7B", "7/B", "7.B", "B" * 41])
def test_a_class_name_is_never_a_path(name):
    with pytest.raises(Refusal, match="such as 7B"):
        class_file(name)

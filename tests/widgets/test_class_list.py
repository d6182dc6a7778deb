"""Renaming, merging and removing a learner, and several classes, live and by code."""

import re

import pytest

from dicekit.classroom.members import corrections, meant_by
from dicekit.curriculum.class_codes import results_code, ticket_code
from dicekit.teaching.desk import GUEST
from dicekit.widgets.learning.keeper import keeper
from tests.support.classes import (
    FAIR_DICE,
    agree,
    downloaded,
    key_of,
    learner,
    opened_page,
    part_of,
    rows_of,
)
from tests.support.panels import act, words


@pytest.fixture(params=["live", "by code"])
def hand_in(request):
    """Gives the class a learner's work, by one route or the other."""
    live = request.getfixturevalue("live" if request.param == "live" else "desk")

    def give(name, **work):
        if request.param == "live":
            learner(name, store=live, **work)
        else:
            own = learner(name, len(name), **work)
            code = (
                ticket_code(own, FAIR_DICE)
                if "ticket" in work
                else results_code(own, FAIR_DICE, "faces")
            )
            act(opened_page(), "add", codes=f"{name}: {code}")

    return give


def marks():
    page = opened_page()
    act(page, "gradebook", "gradebook")
    return {name: mark for name, *_, mark in map(dict.values, rows_of(downloaded(page)))}


def with_list(*names):
    page = opened_page(tab="list")
    act(page, "use", draft="\n".join(names))
    return page


def test_a_renamed_learner_keeps_their_work_and_their_place_on_the_list(hand_in):
    with_list("Ana", "Bne", "Cy")
    hand_in("Bne", ticket=[True, True, ""])
    page = opened_page()
    act(page, "rename", key_of(page, "Bne"), name=" Ben  Ali ")
    assert marks() == {"Ana": "", "Ben Ali": "2", "Cy": ""}
    assert page._pool.roster() == ["Ana", "Ben Ali", "Cy"]
    for name in ("", GUEST, "x" * 101):
        act(page, "rename", key_of(page, "Ana"), name=name)
        assert page.problem


def test_correcting_the_list_takes_the_work_along_but_replacing_a_name_does_not(hand_in):
    with_list("Chloe Martn", "Tom Reed")
    hand_in("Chloe Martn", ticket=[True] * 3)
    hand_in("Tom Reed", ticket=[True, "", ""])
    page = opened_page(tab="list")
    act(page, "edit")
    act(page, "use", draft="Chloé Martin\nUma Patel")
    assert marks() == {"Chloé Martin": "3", "Uma Patel": "", "Tom Reed": "1"}
    assert "Chloe Martn is now Chloé Martin." in words(page.page)


def test_a_name_like_one_on_the_list_is_offered_for_merging(hand_in):
    hand_in("Chloe Martn", ticket=[True] * 3)
    page = with_list("Chloé Martin", "Tom Reed")
    assert "Is this Chloé Martin?" in part_of(page, "Who is in the class")
    act(
        page,
        "merge",
        re.search('data-act="merge" value="([^"]*)"', page.page)[1].replace("&#10;", "\n"),
    )
    agree(page)
    assert marks() == {"Chloé Martin": "3", "Tom Reed": ""}


def test_a_merge_asks_first_and_leaves_one_learner_with_all_the_work(hand_in):
    hand_in("Benny", ticket=[True] * 3)
    hand_in("Ben", faces=[5] * 6)
    page = opened_page(tab="results")
    act(page, "rename", key_of(page, "Benny"), name="ben")
    act(page, "sure", "")
    assert marks() == {"Ben": "", "Benny": "3"}
    act(page, "merge", key_of(page, "Benny"), into=key_of(page, "Ben"))
    agree(page)
    assert marks() == {"Ben": "3"}
    assert "30 results from 1 learner" in words(page.page)


def test_a_removal_asks_first_and_takes_only_that_learner(hand_in, tmp_path):
    with_list("Ana", "Rudeword")
    for name in ("Ana", "Rudeword"):
        hand_in(name, ticket=[True] * 3)
    page = opened_page()
    act(page, "remove", key_of(page, "Ana"))
    act(page, "remove", key_of(page, "Rudeword"))
    act(page, "sure", "1")  # the answer to the first question, which came late
    assert marks() == {"Ana": "3", "Rudeword": "3"}
    act(page, "remove", key_of(page, "Rudeword"))
    agree(page)
    assert marks() == {"Ana": "3"}
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert files
    assert not [path for path in files if b"rudeword" in path.read_bytes().lower()]


def test_an_id_is_stored_only_if_the_teacher_chooses_it(hand_in, tmp_path):
    def stored():
        return b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())

    rows = "Name,Student ID,Email\nAna Silvo,00417,a@school.example\nBen Ali,00418,b@school.example"
    page = opened_page(tab="list")
    for chosen in ("", "Student ID"):
        assert b"00417" not in stored()
        act(page, "read", list=rows)
        act(page, "use", draft="Ana Silva\nBen Ali", ids=chosen)
    assert [one.school_id for one in page._pool.members()] == ["00417", "00418"]
    assert b"@school" not in stored()
    act(page, "forget_ids")
    agree(page)
    assert b"00417" not in stored()


def test_a_guest_who_takes_a_name_is_counted_once(desk):
    for part, work in learner(GUEST, faces=[5] * 6).entries.items():
        desk.merge({part: work})
    codes = [results_code(desk.progress, FAIR_DICE, "faces")]
    keeper().claim_guests_work("Ana")
    codes.append(f"Ana: {results_code(desk.progress, FAIR_DICE, 'faces')}")
    page = opened_page(tab="results")
    act(page, "add", codes="\n".join(codes))
    assert "30 results from 1 learner" in words(page.page)
    assert [one.name for one in page._pool.members()] == ["Ana"]


def test_classes_by_code_are_kept_apart_and_come_back_from_the_browser(desk, tmp_path):
    page = opened_page()
    for name, child in {"7B": "Ana", "8C": "Ben"}.items():
        act(page, "class", "new-class", **{"new-class": name})
        act(
            page,
            "add",
            codes=f"{child}: {ticket_code(learner(child, ticket=[True] * 3), FAIR_DICE)}",
        )
    act(page, "class", **{"class": "7b"})
    act(page, "class", "new-class", **{"new-class": "../9D"})
    assert "up to 40 letters" in page.problem
    copies = {message["tag"]: message["keep"] for message, _ in page.sent if "keep" in message}
    for path in tmp_path.rglob("class-codes*"):
        path.unlink()
    page = opened_page(copies | {"../x": copies["8c"]})
    assert re.findall("<option[^>]*>(..)</option>", page.page) == ["7B", "8C"]
    assert marks() == {"Ana": "3"}
    act(page, "report")
    assert {"download": "dicekit-7B-report-07-fair-dice.csv"} in [
        message for message, _ in page.sent
    ]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("chloe martin", ["Chloé Martin"]),
        ("Martin, Chloe", ["Chloé Martin"]),
        ("cloe martin", ["Chloé Martin"]),
        ("Chloe", ["Chloé Martin", "Chloe Dubois"]),
        ("Chloe D", ["Chloe Dubois"]),
        ("Table 2", []),
        ("Zoe", []),
        ("...", []),
    ],
)
def test_the_names_that_were_perhaps_meant(typed, meant):
    assert meant_by(typed, ["Chloé Martin", "Chloe Dubois", "Table 1", "Joe"]) == meant


def test_only_a_name_that_is_clearly_respelled_is_a_correction():
    assert corrections(["Bne", "Sam Jones", "Jo"], ["New", "Ben", "Sam James", "Jo A", "Jo B"]) == {
        "Bne": "Ben"
    }
    assert corrections(["Ana Li", "Ana Lu", "Ben"], ["Ana Lu", "Ana Li", "Benn"]) == {"Ben": "Benn"}

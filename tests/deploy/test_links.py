import re
from contextlib import suppress
from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicekit.cli import main
from dicekit.disk import shipped_lessons
from dicekit.serving.binder import links_page, read_repository
from dicekit.serving.refusal import Refusal

OTHER = "git/https%3A%2F%2Fexample.org%2Fmaths%2Fdice.git/HEAD"


@pytest.mark.parametrize(
    ("address", "spec"),
    [
        ("https://github.com/OWNER/NAME", "gh/OWNER/NAME/HEAD"),
        (" HTTP://www.GitHub.com/OWNER/NAME.git/ ", "gh/OWNER/NAME/HEAD"),
        ("github.com/OWNER/NAME?tab=readme#top", "gh/OWNER/NAME/HEAD"),
        ("git@github.com:OWNER/NAME.git", "gh/OWNER/NAME/HEAD"),
        ("git@github.com:2024/NAME.git", "gh/2024/NAME/HEAD"),
        ("ssh://git@ssh.github.com:443/OWNER/NAME.git", "gh/OWNER/NAME/HEAD"),
        ("https://github.com/OWNER/NAME/tree/v1", "gh/OWNER/NAME/v1"),
        ("https://gitlab.com/GROUP/PART/NAME.git", "gl/GROUP%2FPART%2FNAME/HEAD"),
        ("git@gitlab.com:GROUP/NAME.git", "gl/GROUP%2FNAME/HEAD"),
        ("https://gitlab.com/GROUP/NAME/-/tree/v1?ref_type=tags", "gl/GROUP%2FNAME/v1"),
        ("https://example.org/maths/dice.git", OTHER),
        ("git@example.org:maths/dice.git", OTHER),
        ("ssh://git@example.org:2222/maths/dice.git", OTHER),
        ("https://example.org:8443/dice", "git/https%3A%2F%2Fexample.org%3A8443%2Fdice/HEAD"),
        ("git://example.org/dice", "git/git%3A%2F%2Fexample.org%2Fdice/HEAD"),
        ("https://github.com.example.org/a", "git/https%3A%2F%2Fgithub.com.example.org%2Fa/HEAD"),
    ],
)
def test_an_address_becomes_binders_name_for_it(address, spec):
    assert read_repository(address).spec == spec


def test_a_ref_is_escaped_and_outranks_the_addresss_own():
    assert read_repository("github.com/A/B/tree/v1", "year/7#(b)").spec == "gh/A/B/year/7%23%28b%29"
    assert read_repository("gitlab.com/A/B", "year/7").spec == "gl/A%2FB/year%2F7"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        *[([text], "not the address") for text in ("", ".", "/home/me/dice", r"C:\dice", "a b")],
        (["file:///dice"], "not the address"),
        (["ftp://example.org/dice"], "not the address"),
        (["https://example.org:port/dice"], "not the address"),
        (["OWNER/NAME"], "whole address"),
        (["http://localhost/dice"], "public internet"),
        (["http://127.0.0.1/dice"], "public internet"),
        (["https://github.com/OWNER"], "names no repository"),
        (["https://example.org"], "names no repository"),
        (["https://github.com/A/B/blob/main/README.md"], "page inside"),
        (["https://gitlab.com/A/B/-/issues"], "page inside"),
        *[(["github.com/A/B", "--ref", ref], "branch") for ref in ("", "a b", "a..b", "a\x1b")],
    ],
)
def test_a_refusal_is_one_line(arguments, words, capsys):
    assert main(["links", *arguments]) == 1
    printed = capsys.readouterr()
    (line,) = printed.err.splitlines()
    assert words in line
    assert printed.out == ""


@pytest.mark.parametrize(
    "address",
    [
        "https://me:SECRET@example.org/maths/dice.git",
        "https://SECRET@example.org/maths/dice.git",
        "https://me@school.example:SECRET@example.org/maths/dice.git",
        "https://example.org/maths/dice.git?private_token=SECRET",
        "me:SECRET@example.org:maths/dice.git",
    ],
)
def test_a_login_is_left_out_and_the_teacher_is_told(address, capsys):
    assert main(["links", address]) == 0
    printed = capsys.readouterr()
    assert f"/v2/{OTHER}?" in printed.out
    assert "left out" in printed.err
    assert "secret" not in (printed.out + printed.err).lower()


@given(
    st.sampled_from(["https://", "ssh://", "ftp://", ""]),
    st.lists(st.sampled_from(["secret", "secret.org", "12", *":/@?#% \\"]), max_size=6),
    st.sampled_from(["example.org/dice", "github.com/A/B", "example.org:dice", "example.org"]),
)
def test_no_login_is_printed_however_odd(scheme, login, rest):
    try:
        repository = read_repository(f"{scheme}{''.join(login)}@{rest}")
        printed = links_page(repository) + "".join(repository.notes)
    except Refusal as refusal:
        printed = str(refusal)
    assert "secret" not in printed


@given(st.sampled_from(["", "https://example.org/", "github.com/A/"]), st.text(), st.text())
def test_any_text_is_refused_or_gives_a_link_that_markdown_keeps_whole(start, text, ref):
    with suppress(Refusal):
        assert re.fullmatch(
            r"[\w%/.~-]+", read_repository(start + text, ref or None).spec, re.ASCII
        )


def test_every_notebook_has_a_link_in_both_views(capsys):
    assert main(["links", "https://example.org/maths/dice.git"]) == 0
    printed = capsys.readouterr()
    paths = re.findall(rf"\(https://mybinder\.org/v2/{OTHER}\?urlpath=([^)]+)\)", printed.out)
    assert sorted(map(unquote, paths)) == sorted(
        f"{view}/lessons/{notebook.name}"
        for view in ("voila/render", "lab/tree")
        for notebook in shipped_lessons().glob("*.ipynb")
    )
    assert (printed.out.count("badge_logo.svg"), printed.err) == (2, "")

"""Binder's links to the lessons in a repository. They are worked out from its address alone.

An address may hold a password, so no refusal repeats any of it.
"""

import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import quote, unquote

from dicekit.curriculum.course import GUIDES_PAGE, PRINT_PAGE, TEACHERS_PAGE, Course
from dicekit.serving.refusal import Refusal

BINDER = "https://mybinder.org"
DEFAULT_BRANCH = "HEAD"
LIVE, LAB = "voila/render", "lab/tree"
TEACHERS_PAGES = {TEACHERS_PAGE: "Teacher's page", GUIDES_PAGE: "Guides", PRINT_PAGE: "Printables"}
PROVIDERS = {"github.com": "gh", "gitlab.com": "gl"}
SAME_HOST = {
    "www.github.com": "github.com",
    "ssh.github.com": "github.com",
    "www.gitlab.com": "gitlab.com",
    "altssh.gitlab.com": "gitlab.com",
}
PUBLIC_SCHEMES, SSH_SCHEMES = ("https", "http", "git"), ("ssh", "git+ssh", "ssh+git")

_LOGIN = r"(?:(?P<login>[^/]*)@)?"
_HOST = r"(?P<host>[a-z0-9][a-z0-9.-]*)"
# An @ after the host may be the end of a password with a / in it, so none is accepted there.
_PATH = r"(?P<path>[^?#@\s\\]*)(?P<query>[?#][^@\s]*)?"
URL = rf"(?:(?P<scheme>[a-z+]+)://)?{_LOGIN}{_HOST}(?P<port>:\d{{1,5}})?(?=/|$){_PATH}"
SCP = rf"(?!\w+://){_LOGIN}{_HOST}:{_PATH}"  # git@host:owner/name
NOT_IN_A_REF = re.compile(r"[\s~^:?*\[\\]|\.\.|//|@\{|^[-/]|[/.]$|^$")

NOT_AN_ADDRESS = (
    "That is not the address of a git repository. Give the one that you would clone, such as "
    "https://HOST/OWNER/NAME or git@HOST:OWNER/NAME.git. Binder cannot read a folder of yours."
)


@dataclass(frozen=True)
class Repository:
    spec: str  # as Binder names it: provider/repository/ref
    notes: tuple[str, ...]  # how that differs from what was typed

    def link(self, view: str, page: str) -> str:
        return f"{BINDER}/v2/{self.spec}?urlpath={quote(f'{view}/lessons/{page}.ipynb', safe='')}"


def read_repository(address: str, ref: str | None = None) -> Repository:
    """The repository at an address that git or a browser would take."""
    parts = _parts(address.strip())
    host = _public_host(parts["host"])
    path, shown_ref = _path_and_ref(host, parts["path"])
    ref = _checked_ref(shown_ref if ref is None else ref)
    is_ssh, provider = parts["scheme"] in SSH_SCHEMES, PROVIDERS.get(host, "git")
    notes = []
    if parts["query"].startswith("?") or (":" in parts["login"] if is_ssh else parts["login"]):
        notes.append("Any login or token was left out. Binder needs a public repository.")
    if provider == "git":
        start = f"https://{host}" if is_ssh else f"{parts['scheme']}://{host}{parts['port']}"
        name = quote(f"{start}/{path}", safe="")
        if is_ssh:
            notes.append("Binder cannot use ssh, so the links use https with the same path.")
    else:
        name = quote(unquote(path).removesuffix(".git"), safe="/" if provider == "gh" else "")
    ref = quote(ref, safe="/" if provider == "gh" else "")
    return Repository(f"{provider}/{name}/{ref}", tuple(notes))


def links_page(repository: Repository) -> str:
    """Markdown: a badge for each view of the start page, then both links to every page."""
    badges = [
        f"- {words}: [![{words}, on Binder]({BINDER}/badge_logo.svg)]"
        f"({repository.link(view, Course().start.name)})"
        for view, words in ((LIVE, "Play the lessons"), (LAB, "Open them in JupyterLab"))
    ]
    pages = {lesson.name: lesson.heading for lesson in Course().built_in}
    rows = [
        f"| {title} | [Play]({repository.link(LIVE, page)}) "
        f"| [JupyterLab]({repository.link(LAB, page)}) |"
        for page, title in (pages | TEACHERS_PAGES).items()
    ]
    return "\n".join([*badges, "", "| Page | Code hidden | With code |", "|---|---|---|", *rows])


def _parts(address: str) -> dict[str, str]:
    for pattern, usual_scheme in ((URL, "https"), (SCP, "ssh")):
        if address.isprintable() and (found := re.fullmatch(pattern, address, re.IGNORECASE)):
            parts = {"port": "", "scheme": ""} | found.groupdict("")
            if parts["login"] and parts["port"] and not parts["scheme"]:
                continue  # git@host:2024/name has an owner called 2024, not a port
            parts["scheme"] = parts["scheme"].lower() or usual_scheme
            if parts["scheme"] in PUBLIC_SCHEMES + SSH_SCHEMES:
                return parts
    raise Refusal(NOT_AN_ADDRESS)


def _public_host(host: str) -> str:
    host = host.lower().rstrip(".")
    try:
        is_public = ipaddress.ip_address(host).is_global
    except ValueError:
        is_public = "." in host and not host.endswith((".local", ".localhost", ".internal"))
    if not is_public:
        raise Refusal(
            "Binder can only read a repository on the public internet. "
            "Give its whole address, such as https://HOST/OWNER/NAME."
        )
    return SAME_HOST.get(host, host)


def _path_and_ref(host: str, path: str) -> tuple[str, str]:
    """A browser's address may go on past the repository, to a branch or a file."""
    steps = [step for step in path.split("/") if step]
    end = 2 if host == "github.com" else steps.index("-") if "-" in steps else len(steps)
    own, rest = steps[:end], steps[end:]
    if len(own) < (2 if host in PROVIDERS else 1) or {".", "..", ".git"} & set(own):
        raise Refusal("That address names no repository. It should end like /OWNER/NAME.")
    match rest:
        case []:
            return "/".join(own), DEFAULT_BRANCH
        case ["tree" | "commit", ref] | ["-", "tree" | "commit", ref]:
            return "/".join(own), unquote(ref)
    raise Refusal(
        "That is a page inside a repository. Give the repository's own address, "
        "and name a branch with --ref."
    )


def _checked_ref(ref: str) -> str:
    if NOT_IN_A_REF.search(ref) or not ref.isprintable():
        raise Refusal("That is not the name of a branch, tag or commit. Try --ref main.")
    return ref

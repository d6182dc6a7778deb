"""A live class on loopback, and learners who speak to it as a browser does, without being one."""

import re
import uuid
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

import websocket

from dicekit.classroom.database import ClassDatabase
from tests.support import controls
from tests.support.http import Reply
from tests.support.panels import words
from tests.support.protocols import LESSON, LightPage, VoilaPage
from tests.support.servers import PATIENCE, running_server, wait_for


@contextmanager
def running_class(*options, folder=None, **more):
    with running_server("class", folder, "--host", "127.0.0.1", *options, **more) as server:
        yield server


def class_file(server):
    (path,) = (server.home / "classes").glob("*.sqlite3")
    return path


def database_of(server):
    return closing(ClassDatabase(class_file(server)))


def code_of(server):
    return re.search(r"and type +(\w+)", server.output())[1]


def join_in_browser(page, server, name):
    """Type the code, then tap the name or type it."""
    page.goto(server.origin)
    controls.field(page, "code").fill(code_of(server).lower())
    controls.submit_button(page).click()
    controls.field(page, "name").wait_for()
    if (listed := page.get_by_role("button", name=name, exact=True)).count():
        listed.click(no_wait_after=True)
    else:
        controls.field(page, "name").fill(name)
        controls.submit_button(page).click(no_wait_after=True)


@dataclass
class Device:
    """One browser's cookies and requests. A path is sent exactly as it is written."""

    origin: str
    cookies: dict[str, str] = field(default_factory=dict)
    patience: float = PATIENCE

    @property
    def cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def ask(self, path, method="GET", **form):
        headers = {"Cookie": self.cookie, "Content-Type": "application/x-www-form-urlencoded"}
        headers["X-XSRFToken"] = self.cookies.get("_xsrf", "")
        with closing(HTTPConnection(urlsplit(self.origin).netloc, timeout=self.patience)) as link:
            link.request("POST" if form else method, path, urlencode(form) or None, headers)
            reply = link.getresponse()
            for line in reply.headers.get_all("Set-Cookie", []):
                self.cookies |= {name: one.coded_value for name, one in SimpleCookie(line).items()}
            text = reply.read().decode(errors="replace")
            return Reply(reply.status, text, reply.getheader("Location", ""))

    def join(self, code, name):
        assert self.ask("/", code=code).status == 303
        assert self.ask("/", name=name, new="yes").status == 303
        return self

    def open(self, lesson=LESSON):
        return LightPage(self, f"/voila/render/{lesson}.ipynb")

    def open_in_voila(self, lesson):
        return VoilaPage(self, f"/voila/render/{lesson}.ipynb")

    def socket(self, path, **options):
        options |= {"cookie": self.cookie, "http_no_proxy": ["*"], "skip_utf8_validation": True}
        return websocket.create_connection(f"ws{self.origin[4:]}{path}", self.patience, **options)

    def kernel_socket(self, kernel, **options):
        return self.socket(f"/api/kernels/{kernel}/channels?session_id={uuid.uuid4()}", **options)


def joined(server, name):
    return Device(server.origin).join(code_of(server), name)


class Teacher(LightPage):
    """The teacher's page. A `device` is one that has shown the token already."""

    def __init__(self, server, device=None):
        token = "" if device else f"?token={server.token}"
        super().__init__(device or Device(server.origin), f"/voila/render/teacher.ipynb{token}")
        self.widget = self.panel("Opening the class")
        self.tell(self.widget, {"hello": {}})

    @property
    def page(self):
        return next(one["page"] for one in reversed(self.messages) if "page" in one)

    def click_on(self, act, value="", /, **fields):
        return self.widget, {"act": act, "revision": 0, "value": value, "fields": fields}

    def do(self, *act, **fields):
        self.tell(*self.click_on(*act, **fields))
        assert 'role="alert"></p><p class="dk-news' in self.page, words(self.page)

    def agree(self):
        self.do("sure", re.search(r'data-act="sure" value="(\d+)"', self.page)[1])

    def wait_for(self, wanted):
        """Poll until the page says this, and return all that it then says."""

        def said():
            self.tell(self.widget, {"poll": True})
            return wanted in words(self.page) and words(self.page)

        return wait_for(said, wanted)

"""A live class on loopback, and learners who speak to it as a browser does, without being one."""

import json
import re
import uuid
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from html import unescape
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

import websocket

from dicekit.classroom.database import ClassDatabase
from dicekit.course.outline import outline_of
from dicekit.teaching.questions import drawn
from tests.support.http import Reply
from tests.support.servers import PATIENCE, running_server

LESSON = "07-fair-dice"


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
    page.get_by_label("Type the class code").fill(code_of(server).lower())
    page.get_by_role("button", name="Go").click()
    page.get_by_role("heading", name="Who are you?").wait_for()
    if (listed := page.get_by_role("button", name=name, exact=True)).count():
        listed.click(no_wait_after=True)
    else:
        page.get_by_label("your name").fill(name)
        page.get_by_role("button", name="Go", exact=True).click(no_wait_after=True)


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
        assert self.ask("/", name=name).status == 303
        return self

    def open(self, lesson=LESSON):
        return LivePage(self, f"/voila/render/{lesson}.ipynb")

    def socket(self, kernel, **options):
        address = f"ws{self.origin[4:]}/api/kernels/{kernel}/channels?session_id={uuid.uuid4()}"
        options |= {"cookie": self.cookie, "http_no_proxy": ["*"], "skip_utf8_validation": True}
        return websocket.create_connection(address, self.patience, **options)


def joined(server, name):
    return Device(server.origin).join(code_of(server), name)


class LivePage:
    """An open page: it fetches the HTML, connects to its kernel, and asks for every widget."""

    def __init__(self, device, path):
        reply = device.ask(path)
        assert reply.status == 200, reply
        self.device, self.kernel = device, re.search(r'"kernelId": "([\w-]+)"', reply.text)[1]
        self.socket, self.states, self.heard = device.socket(self.kernel), {}, []
        control = uuid.uuid4().hex
        self.send("comm_open", comm_id=control, target_name="jupyter.widget.control", data={})
        self.settle(self.send("comm_msg", comm_id=control, data={"method": "request_states"}))

    def send(self, kind, /, channel="shell", **content):
        message = kernel_message(kind, content) | {"channel": channel}
        self.socket.send(json.dumps(message))
        return message["header"]["msg_id"]

    def settle(self, sent):
        """Take in what the kernel says, until it has dealt with a message."""
        while True:
            message = json.loads(self.socket.recv())
            content, cause = message["content"], message["parent_header"].get("msg_id")
            self.heard.append(cause)
            match content.get("data"):
                case {"method": "update_states", "states": states}:
                    self.states = {name: one["state"] for name, one in states.items()}
                case {"state": state}:
                    self.states.setdefault(content["comm_id"], {}).update(state)
            if cause == sent and content.get("execution_state") == "idle":
                return

    def panel(self, mark):
        return next(name for name, state in self.states.items() if mark in state.get("html", ""))

    def html(self, mark):
        return self.states[self.panel(mark)]["html"]

    def text(self, mark):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.html(mark))).split())

    def act(self, mark, act, value="", **fields):
        """Click in the panel whose HTML holds `mark`, and wait for the answer."""
        ticket = int(re.search(r'data-ticket="(\d+)"', self.html(mark))[1])
        content = {"act": act, "ticket": ticket, "value": value, "fields": fields}
        data = {"method": "custom", "content": content}
        self.settle(self.send("comm_msg", comm_id=self.panel(mark), data=data))

    def roll(self, dice=1):
        self.act('data-lab="lab"', "roll", str(dice))

    def answer(self, name):
        """Answer one of the lesson's questions rightly."""
        mark = f'data-question="{name}"'
        seed = int(re.search(r'data-seed="(\d+)"', self.html(mark))[1])
        question = drawn(outline_of(LESSON).plan.marked[name], seed)
        if question.kind == "Number":
            self.act(mark, "check", typed=question.right_text)
        else:
            self.act(mark, "pick", question.right_text)
        assert "Yes, that is right!" in self.text(mark)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        """Close the tab, as a browser does."""
        self.socket.shutdown()
        self.device.ask(f"/voila/api/shutdown/{self.kernel}", "POST")


def kernel_message(kind, content):
    header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "test", "version": "5.3"}
    metadata = {"version": "1.0.0"}  # of the widgets' control protocol
    return {"header": header, "parent_header": {}, "metadata": metadata, "content": content}

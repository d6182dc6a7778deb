"""Open pages that speak to a server as a browser's do, without being in one."""

import json
import re
import uuid
from contextlib import suppress
from html import unescape

from jupyter_server.services.kernels.connection.base import deserialize_binary_message
from websocket import WebSocketException

from dicekit.teaching.questions import drawn
from tests.support.course import outline_of

LESSON = "07-fair-dice"
LAB = 'data-lab="lab"'


class OpenPage:
    """`states` holds each widget's state, by its id."""

    def panel(self, mark):
        return next(name for name, state in self.states.items() if mark in state.get("html", ""))

    def html(self, mark):
        return self.states[self.panel(mark)]["html"]

    def text(self, mark):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.html(mark))).split())

    def click(self, mark, act, value="", **fields):
        """The widget and the message of a click in the panel whose HTML holds `mark`."""
        revision = int(re.search(r'data-revision="(\d+)"', self.html(mark))[1])
        return self.panel(mark), {
            "act": act,
            "revision": revision,
            "value": value,
            "fields": fields,
        }

    def act(self, mark, act, value="", **fields):
        """Click, and wait for the answer."""
        self.tell(*self.click(mark, act, value, **fields))

    def roll(self, dice=1):
        self.act(LAB, "roll", str(dice))

    def answer(self, name, lesson=LESSON, *, is_checked=True):
        """Answer one of the lesson's questions rightly."""
        mark = f'data-question="{name}"'
        seed = int(re.search(r'data-seed="(\d+)"', self.html(mark))[1])
        question = drawn(outline_of(lesson).plan.marked[name], seed)
        if question.kind == "Number":
            self.act(mark, "check", typed=question.right_text)
        else:
            self.act(mark, "pick", *question.right_ids)
        assert not is_checked or self.is_right(name)

    def is_right(self, name):
        return "dk-reply dk-yes" in self.html(f'data-question="{name}"')

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class SentAway(Exception):
    """The server ended a light page. The argument is the cause."""


class LightPage(OpenPage):
    def __init__(self, device, path):
        reply = device.ask(path)
        assert reply.status == 200, reply
        self.device = device
        self.program = json.loads(re.search(r'id="program"[^>]*>(.*?)</script>', reply.text)[1])
        self.start_afresh(isNewPage=True)

    def start_afresh(self, **hello):
        self.key, self.states, self.outputs, self.sent, self.heard = uuid.uuid4().hex, {}, [], 0, 0
        self.messages = []  # that widgets have sent
        self.connect(**{"isOpen": False} | hello)
        self.settle()

    def connect(self, **hello):
        self.socket = self.device.socket("/dicekit/socket")
        self.write(self.program | {"session": self.key, "isOpen": True} | hello)
        assert self.read() == {"seated": True}

    def write(self, message):
        self.socket.send(json.dumps(message | {"heard": self.heard}))

    def read(self):
        message = json.loads(self.socket.recv())
        while "pace" in message:  # A live class sends it at any time.
            self.pace, message = message["pace"], json.loads(self.socket.recv())
        if "ended" in message:
            self.socket.shutdown()
            raise SentAway(message["ended"])
        return message

    def send(self, widget, content, **more):
        """Returns the message, which may be written again."""
        self.sent += 1
        self.write(message := {"number": self.sent, "id": widget, "content": content, **more})
        return message

    def tell(self, widget, content):
        self.send(widget, content)
        self.settle()

    def settle(self):
        """Take in answers until none is due."""
        while self.heard <= self.sent:
            if (answer := self.read().get("answer")) is not None:
                self.heard += 1
                for message in answer:
                    self._follow(message)

    def _follow(self, message):
        match message:
            case {"kind": "output"}:
                self.outputs.append(message)
            case {"data": {"method": "custom", "content": content}}:
                self.messages.append(content)
            case {"kind": "comm_close"}:
                del self.states[message["id"]]
            case {"data": {"state": state}}:
                self.states.setdefault(message["id"], {}).update(state)

    def close(self):
        """Close the tab, as a browser does."""
        with suppress(OSError, WebSocketException):
            self.write({"bye": True})
            while self.socket.recv():
                pass
        self.socket.shutdown()


class VoilaPage(OpenPage):
    """It fetches the HTML, connects to its kernel, and asks for every widget."""

    def __init__(self, device, path):
        reply = device.ask(path)
        assert reply.status == 200, reply
        self.device, self.kernel = device, re.search(r'"kernelId": "([\w-]+)"', reply.text)[1]
        self.socket, self.states, self.heard = device.kernel_socket(self.kernel), {}, []
        control = uuid.uuid4().hex
        self.send("comm_open", comm_id=control, target_name="jupyter.widget.control", data={})
        self.settle(self.send("comm_msg", comm_id=control, data={"method": "request_states"}))

    def send(self, kind, /, channel="shell", **content):
        message = kernel_message(kind, content) | {"channel": channel}
        self.socket.send(json.dumps(message))
        return message["header"]["msg_id"]

    def tell(self, widget, content):
        data = {"method": "custom", "content": content}
        self.settle(self.send("comm_msg", comm_id=widget, data=data))

    def settle(self, sent):
        """Take in what the kernel says, until it has dealt with a message."""
        while True:
            frame = self.socket.recv()
            message = (deserialize_binary_message if isinstance(frame, bytes) else json.loads)(
                frame
            )
            content, cause = message["content"], message["parent_header"].get("msg_id")
            self.heard.append(cause)
            match content.get("data"):
                case {"method": "update_states", "states": states}:
                    self.states = {name: one["state"] for name, one in states.items()}
                case {"state": state}:
                    self.states.setdefault(content["comm_id"], {}).update(state)
            if cause == sent and content.get("execution_state") == "idle":
                return

    def close(self):
        self.socket.shutdown()
        self.device.ask(f"/voila/api/shutdown/{self.kernel}", "POST")


def kernel_message(kind, content):
    header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "test", "version": "5.3"}
    metadata = {"version": "1.0.0"}  # of the widgets' control protocol
    return {"header": header, "parent_header": {}, "metadata": metadata, "content": content}

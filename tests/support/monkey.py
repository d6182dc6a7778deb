"""A seeded monkey. It uses whatever a widget's page offers, with sensible text and with odd."""

from html.parser import HTMLParser
from random import Random

from ipywidgets import Button

from dicekit.widgets import Lesson
from dicekit.widgets.panel import Panel
from tests.support.course import outline_of
from tests.support.lessons import parts_named
from tests.support.panels import parts

ODD = [
    *("", " ", "-1", "0", "1/0", "1/2", "0.5", "50%", "1e309", "nan", "9" * 40, "9" * 5000, "²"),
    *("<b>Jo", "$$", "=1+1", "{0}", "{{7*7}}", "李雷", "ليلى", "W" * 60, "a\nb", "\0", "😀", "٣"),
]
FILES = [b"", b"{}", b"[1]", b"\xff\xd8\xff", b"PK\3\4", b'{"format": 1}', b"Ana\nBen\n"]


class Page(HTMLParser):
    """The controls and fields that some HTML offers."""

    def __init__(self, html):
        super().__init__()
        self.controls, self.fields, self._is_off, self._select = [], {}, False, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "fieldset":
            self._is_off = "disabled" in given
        if "data-auto" in given:
            self.controls.append({"data-act": given["data-auto"]})
        if self._is_off or "disabled" in given or given.get("aria-disabled") == "true":
            return
        if "data-act" in given:
            self.controls.append(given)
        if tag in ("input", "textarea", "select") and "name" in given:
            self._select = given["name"]
            self.fields.setdefault(given["name"], []).extend([given] * (tag != "select"))
        if tag == "option":
            self.fields[self._select].append({"type": "radio", "value": given.get("value", "1")})

    def handle_endtag(self, tag):
        self._is_off &= tag != "fieldset"


def html_of(panel):
    """The teacher's page is sent as a message, and is not in the widget's state."""
    return getattr(panel, "page", panel.html)


class Monkey:
    def __init__(self, seed, odd=ODD, files=FILES):
        self.luck, self._odd, self._files = Random(seed), odd, files

    def move(self, widget):
        """Use one control. Returns False if the widget has none."""
        pages = [(panel, Page(html_of(panel))) for panel in parts(widget, Panel)]
        moves = [(panel, page, control) for panel, page in pages for control in page.controls]
        buttons = [one for one in parts(widget, Button) if not one.disabled]
        if buttons and (not moves or self.luck.random() < 0.7):
            self.luck.choice(buttons).click()
        elif moves:
            # By kind first, or a board's many squares would crowd out its one Roll button.
            kind = self.luck.choice(sorted({control["data-act"] for *_, control in moves}))
            self._use(*self.luck.choice([move for move in moves if move[2]["data-act"] == kind]))
        return bool(buttons or moves)

    def _use(self, panel, page, control):
        fields = {name: self._filled(self.luck.choice(all_)) for name, all_ in page.fields.items()}
        fields = {name: text for name, text in fields.items() if text is not None}
        file = self.luck.choice(self._files) if control.get("type") == "file" else None
        message = {"act": control["data-act"], "value": control.get("value") or ""}
        # A double click sends the same message twice, with the revision that was on show.
        message |= {"revision": panel.revision, "fields": fields}
        for _ in range(self.luck.choice([1, 1, 1, 2])):
            if panel.comm:
                panel._handle_custom_msg(message, [] if file is None else [memoryview(file)])

    def _filled(self, field):
        if field.get("type") == "radio":
            return field.get("value")
        if field.get("type") == "checkbox":
            return self.luck.choice(["on", None])
        roll = self.luck.random()
        if roll < 0.4 and field.get("value"):
            return field["value"]
        return str(self.luck.randint(0, 18)) if roll < 0.85 else self.luck.choice(self._odd)


def widgets_of(name):
    """Every part of a lesson, by what its notebook calls it."""
    lesson = Lesson(name)
    methods = ("predict", "activity", "pool", "ask", "look_back")
    found = {
        f"{method} {part}": getattr(lesson, method)(part)
        for method in methods
        for part in parts_named(name, method)
    }
    return found | ({"ticket": lesson.ticket()} if outline_of(name).number else {})

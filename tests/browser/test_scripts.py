"""The widgets' scripts on a bare page, loaded as they are under Jupyter."""

import pytest
from playwright.sync_api import expect

from dicekit.widgets import PrintPack, TeacherPage
from dicekit.widgets.learning.keeper import keeper
from dicekit.widgets.scripts import Library

pytestmark = pytest.mark.usefixtures("desk")

HTML = '<div data-revision="0" data-poll="10"><button data-act="save">Save</button></div>'
START = """async ({ state, library, views, fault }) => {
    const listeners = [];
    window.sent = [];
    window.hear = (...news) => listeners.forEach((listener) => listener(...news));
    const model = {
        get: (name) => state[name],
        widget_manager: { get_model: async () => ({ attributes: library }) },
        set() {},
        on: (event, listener) => event === "msg:custom" && listeners.push(listener),
        send(message) {
            sent.push(...Object.keys(message));
            if (fault) throw new Error(fault);
        },
    };
    const script = new Blob([state._esm], {type: "text/javascript"});
    const module = await import(URL.createObjectURL(script));
    module.default.initialize({ model });
    for (let n = 0; n < views; n++) {
        const el = document.body.appendChild(document.createElement("div"));
        module.default.render({ model, el });
    }
}"""
NOTE_SAVES = """() => {
    window.saved = [];
    HTMLAnchorElement.prototype.click = function () { saved.push(this.download) };
}"""


def start(page, widget, *, views, fault=""):
    state, library = widget.get_state() | {"html": HTML}, Library().get_state()
    page.evaluate(START, {"state": state, "library": library, "views": views, "fault": fault})
    expect(page.get_by_role("button")).to_have_count(views)


@pytest.mark.parametrize("fault", ["Cannot send", "Kernel is dead"])
def test_no_script_throws_when_its_kernel_is_lost(page, fault):
    """The `page` fixture fails a test on any exception that a script lets out."""
    start(page, keeper(), views=0, fault=fault)
    start(page, TeacherPage(), views=1, fault=fault)
    page.get_by_role("button", name="Save").click()
    page.wait_for_function("['hello', 'poll', 'act'].every((kind) => sent.includes(kind))")


@pytest.mark.parametrize("kind", [PrintPack, TeacherPage])
def test_a_widget_that_is_on_show_twice_saves_a_file_once(page, kind):
    start(page, kind(), views=2)
    page.evaluate(NOTE_SAVES)
    for button in page.get_by_role("button", name="Save").all():
        button.click()
    page.evaluate("hear({ keep: 'News that comes first.' }, [])")
    page.evaluate("hear({ download: 'ours.csv' }, [new ArrayBuffer(1)])")
    page.evaluate("hear({ download: 'another-tabs.csv' }, [new ArrayBuffer(1)])")
    assert page.evaluate("saved") == ["ours.csv"]

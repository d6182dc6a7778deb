"""A lesson played to its ticket in Firefox, and in WebKit, which is Safari's engine."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from dicekit.curriculum.plan import TICKET
from dicekit.teaching.questions import drawn
from tests.support.classroom import LESSON, code_of, database_of, running_class
from tests.support.course import outline_of
from tests.support.hands import PAUSE
from tests.support.installing import from_conda_forge
from tests.support.lessons import parts_named
from tests.support.servers import PATIENCE, isolated_environment

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="These are Linux's builds")


def program(name):
    path = shutil.which(name)
    assert path, f"This test needs {name}. See docs/maintainers/testing.md."
    return path


@contextmanager
def firefox(folder):
    driver = shutil.which("geckodriver")
    driver = driver or shutil.which("geckodriver", path=from_conda_forge("geckodriver", folder))
    if not driver:
        pytest.skip("This needs geckodriver on the PATH, or micromamba to fetch it")
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # so that it calls no other host
    service = webdriver.FirefoxService(driver, env=isolated_environment(folder))
    with webdriver.Firefox(options, service) as browser:
        yield browser


@contextmanager
def webkit(folder):
    screen = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1000x24"]
    screen += ["-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            variables = isolated_environment(folder) | {
                "DISPLAY": f":{xvfb.stdout.readline().strip()}"
            }
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=variables)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            xvfb.terminate()


class Learner:
    def __init__(self, browser):
        self._browser, self.until = browser, WebDriverWait(browser, PATIENCE, 0.05).until

    def find(self, selector):
        return self.until(lambda page: page.find_element(By.CSS_SELECTOR, selector))

    def tap(self, selector):
        control = self.find(selector)
        self._browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
        self._browser.execute_script(f"return ({PAUSE})(arguments[0])", control)
        control.click()

    def reads(self, selector, words):
        read = "return document.querySelector(arguments[0])?.innerText ?? ''"
        self.until(lambda page: words in page.execute_script(read, selector), words)

    def go_to(self, step):
        self._browser.execute_script("location.hash = arguments[0]", step)
        self.until(lambda page: page.execute_script("return dicekitSteps.step.id") == step, step)

    def answer(self, name):
        card = f"[data-question='{name}']"
        seed = int(self.find(card).get_attribute("data-seed"))
        question = drawn(outline_of(LESSON).plan.marked[name], seed)
        if question.kind == "Number":
            self.find(f"{card} input").send_keys(question.right_text)
            self.tap(f"{card} [data-act=check]")
        else:
            self.tap(f'{card} [data-act=pick][value="{question.right_ids[0]}"]')
        self.find(f"{card} .dk-reply.dk-yes")


@pytest.mark.parametrize("engine", [firefox, webkit])
@pytest.mark.heavy
@pytest.mark.thorough
def test_a_lesson_is_played_to_its_ticket(engine, tmp_path):
    with running_class() as server, database_of(server) as database, engine(tmp_path) as browser:
        database.set_setting("lesson", LESSON)
        browser.set_window_size(1024, 900)
        browser.get(server.origin)
        learner = Learner(browser)
        for box, words in (("#code", code_of(server)), ("#name", "Zoe")):
            learner.find(box).send_keys(words)
            learner.tap(f"{box} + .go")
        learner.find(".dk-stepping .dk-next")
        learner.tap(".dk-next")
        learner.reads(".dk-place-name", "Step 2 of")
        for name in parts_named(LESSON, "predict"):
            learner.go_to(name)
            learner.tap(f"[data-prediction='{name}'] [data-act=pick]")
            learner.find(f"[data-prediction='{name}'] [aria-pressed=true]")
        learner.go_to("lab")
        learner.tap(".dk-host:has([data-lab=lab]) [data-presenter=present]")
        learner.tap(".dk-presenting [data-act=roll][value='10']")
        learner.reads(".dk-presenting", "Your own results: 10")
        browser.save_screenshot(tmp_path / "presenting.png")
        learner.tap(".dk-presenting [data-presenter=present]")
        for name in (*parts_named(LESSON, "ask"), *TICKET):
            learner.go_to(name)
            learner.answer(name)
        learner.go_to("ticket-why")
        learner.find("textarea").send_keys("Because I counted the ways.")
        learner.tap("[data-act=hand_in]")
        learner.go_to("end")
        learner.reads(".dk-ticket-stars", "★★★")
        browser.save_screenshot(tmp_path / "ticket.png")
        work = database.work(LESSON)["Zoe"]
        assert all(work[name].value["first"]["right"] for name in parts_named(LESSON, "ask"))

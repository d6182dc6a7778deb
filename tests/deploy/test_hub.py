"""The school's hub, run for real, with three learners who share one browser."""

import os

import pytest
import yaml
from playwright.sync_api import expect
from traitlets.config import PyFileConfigLoader

from dicekit.serving.folders import START_PAGE
from dicekit.serving.sessions.workers import PROGRAM
from tests.deploy.hosts import RECIPE, running_hub
from tests.deploy.image import ROOT
from tests.support import hands
from tests.support.browser import close_tab
from tests.support.controls import button, field, open_tab
from tests.support.front_ends import run_all_cells
from tests.support.learner import finish_ticket, use
from tests.support.steps import show_whole

pytestmark = pytest.mark.skipif(os.name == "nt", reason="JupyterHub does not run on Windows")
LESSON = "07-fair-dice"
PATH = f"lessons/{LESSON}.ipynb"
TEACHER = "voila/render/lessons/teacher.ipynb"


def roll(page, dice, total):
    lab = page.locator("[data-lab=lab]")
    use(button(lab, "roll", dice))
    expect(lab.get_by_text(f"Your own results: {total}")).to_be_visible()


def next_at_the_browser(context, hub, user, path=""):
    context.clear_cookies()
    page = context.new_page()
    hub.sign_in(page, user, path)
    return page


@pytest.mark.thorough
def test_guests_at_one_browser_keep_their_progress_apart(page, tmp_path):
    with running_hub(tmp_path) as hub:
        hub.sign_in(ana := page, "ana")
        hands.press(ana.locator(f".dk-map a[href^='{LESSON}']"))
        ana.wait_for_url(f"{hub.address}/user/ana/voila/render/{PATH}#*")
        show_whole(ana)
        assert "Run All Cells" not in ana.inner_text("body")
        roll(ana, 10, total=10)
        server, worker = hub.processes_of("ana")  # one for both pages, and no kernel
        assert (PROGRAM[-1] in worker.cmdline(), worker.parent()) == (True, server)

        # Ana's tab stays open, so her work could come from there as well as from storage.
        ben = next_at_the_browser(page.context, hub, "ben", f"voila/render/{PATH}")
        show_whole(ben)
        finish_ticket(ana, LESSON)
        roll(ben, 1, total=1)
        expect(ben.locator(".dk-ticket")).not_to_contain_text("Ticket finished!")
        close_tab(ben)

        cy = next_at_the_browser(page.context, hub, "cy", f"lab/tree/{PATH}")
        cy.locator("#jp-main-statusbar").wait_for(state="attached")
        cy.locator("#jupyterlab-splash").wait_for(state="detached")
        run_all_cells(cy)
        roll(cy, 1, total=1)
        roll(cy, 1, total=2)
        cy.close()

        teacher = next_at_the_browser(page.context, hub, "ben", TEACHER)
        open_tab(teacher, "list")
        field(teacher, "list").fill("Zoë Private")
        use(button(teacher, "read"))
        use(button(teacher, "use"))
        teacher.wait_for_function("Object.values(localStorage).join().includes('Private')")
        close_tab(teacher)
        other = next_at_the_browser(page.context, hub, "cy", TEACHER)
        field(other, "codes").wait_for()
        assert "Private" not in other.content()
        close_tab(other)

        roll(ana, 10, total=20)
        ana.close()
        kept = {user.name: tickets_in(user) for user in hub.homes.iterdir()}
        assert kept == {"ana": True, "ben": False, "cy": False}


def tickets_in(home):
    saved = [path.read_text("utf-8") for path in home.glob("**/progress/**/*.json")]
    assert saved
    return any("Because I counted the ways." in text for text in saved)


def recipe():
    return PyFileConfigLoader(str(RECIPE)).load_config()


def test_every_setting_of_the_recipe_exists():
    from jupyterhub.app import JupyterHub
    from jupyterhub.auth import PAMAuthenticator
    from jupyterhub.proxy import ConfigurableHTTPProxy
    from jupyterhub.spawner import Spawner
    from systemdspawner import SystemdSpawner

    config = recipe()
    known = (JupyterHub, PAMAuthenticator, ConfigurableHTTPProxy, Spawner, SystemdSpawner)
    assert set(config) == {one.__name__ for one in known}
    for one in known:
        assert set(config[one.__name__]) <= set(one.class_trait_names(config=True))
    hub = JupyterHub(config=config)
    assert (hub.spawner_class, hub.authenticator_class) == (SystemdSpawner, PAMAuthenticator)


def test_a_district_starts_a_learner_as_a_school_does():
    values = yaml.safe_load((ROOT / "deploy/kubernetes-values.yaml").read_text("utf-8"))
    learner, spawner = values["singleuser"], recipe().Spawner
    assert learner["defaultUrl"] == spawner.default_url == f"/voila/render/lessons/{START_PAGE}"
    assert [learner["cmd"].replace("/srv/dicekit", str(ROOT.resolve()))] == spawner.cmd

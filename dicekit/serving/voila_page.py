"""What is done to a notebook before Voila shows it."""

from pathlib import Path
from typing import Any

from nbformat import from_dict
from tornado.web import RequestHandler

from dicekit.language.languages import speaking
from dicekit.language.notebooks import OURS
from dicekit.serving.learners_language import language_of
from dicekit.serving.options import THEMES
from dicekit.serving.page.files import page_templates, page_wording
from dicekit.serving.sessions.handlers import chosen_theme
from dicekit.serving.translated import catalogue_for, english_section, translated

PARTS = ("exercise", "languages")
_templates = page_templates()


def before_page(handler: RequestHandler, *, notebook: Any, cwd: str) -> Any:
    # Voila writes the theme's name into the page as it is.
    chosen_theme(handler, THEMES[0])
    # Reading the token sets its cookie, which a closing tab needs in order to end its kernel.
    handler.xsrf_token  # noqa: B018
    folder = Path(handler.settings["dicekit"].workers.folder, cwd)
    with speaking(language_of(handler)):
        copy = translated(notebook, catalogue_for(notebook, folder))
        # Voila's template cannot translate, so it is handed its words.
        ours = {name: _templates.get_template(f"{name}.html").render() for name in PARTS}
        copy["metadata"] = copy["metadata"] | {OURS: ours | {"wording": page_wording()}}
    for cell in copy["cells"]:
        cell["metadata"]["dicekit_section"] = english_section(cell)
    return from_dict(copy)

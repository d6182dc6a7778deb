"""Opening the user's browser without showing the token to other users."""

import html
import threading
import webbrowser
from pathlib import Path


def open_browser(address: str, private_folder: Path) -> None:
    """Open a page that forwards to the address. Every user can read a browser's command line."""
    link = html.escape(address)
    page = private_folder / "open.html"
    page.write_text(
        '<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>dicekit</title>'
        f'<meta http-equiv="refresh" content="0; url={link}">'
        f'<p><a href="{link}">Open the lessons</a></p></html>',
        encoding="utf-8",
    )
    # With some browsers `open` returns only when they close, and the server must answer meanwhile.
    threading.Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()

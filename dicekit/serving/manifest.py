"""The note, kept in a folder of lessons, of what dicekit wrote there.

A file that still matches the note is one that no learner has changed.
"""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from dicekit.disk import write_whole
from dicekit.serving.refusal import Refusal

NAME = ".dicekit-manifest.json"
FORMAT = 1


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def mark_of(contents: Mapping[str, bytes]) -> str:
    """A short name for a set of files, which changes when any of them does."""
    listing = sorted((name, fingerprint(content)) for name, content in contents.items())
    return fingerprint(json.dumps(listing).encode())[:12]


def read_manifest(folder: Path) -> dict[str, str]:
    """Each written file's fingerprint. With a lost or damaged note, no file counts as ours."""
    try:
        manifest = json.loads((folder / NAME).read_bytes())
    except (FileNotFoundError, ValueError):
        return {}
    match manifest:
        case {"format": int(number)} if number > FORMAT:
            raise Refusal(
                f"A newer dicekit wrote the lessons in {folder}. "
                "Update dicekit, or choose another folder."
            )
        case {"format": 1, "sha256": dict(fingerprints)}:
            return fingerprints
    return {}


def write_manifest(folder: Path, fingerprints: Mapping[str, str]) -> None:
    text = json.dumps({"format": FORMAT, "sha256": fingerprints}, indent=2, sort_keys=True)
    write_whole(folder / NAME, f"{text}\n".encode())

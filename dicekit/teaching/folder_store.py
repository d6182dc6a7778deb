"""Progress on disk: a folder for each learner, and a file for each piece of work.

So two open lessons never write the same file, and a damaged file costs one piece at most.
"""

import hashlib
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from dicekit.disk import write_whole
from dicekit.game.players import name_key
from dicekit.language import tr
from dicekit.teaching.progress import SEED, now
from dicekit.teaching.progress_text import Entry, TooNew, progress_text, read_progress


class FolderStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def learners(self) -> list[str]:
        names = []
        with suppress(OSError):
            for path in self._folder.glob(f"*/{_file_name(SEED)}.json"):
                with suppress(OSError, ValueError):
                    names.append(read_progress(path.read_bytes())[0])
        return names

    def load(self, learner: str) -> tuple[dict[str, Entry], str]:
        entries: dict[str, Entry] = {}
        notice = ""
        with suppress(OSError):  # The first save will say what is wrong with the folder.
            for path in sorted(self._folder_of(learner).glob("*.json")):
                try:
                    found = read_progress(path.read_bytes())[1]
                    entries |= {k: e for k, e in found.items() if e.outranks(entries.get(k))}
                except TooNew as refusal:
                    notice = str(refusal)
                except (OSError, ValueError):
                    notice = tr(
                        "Some saved work was damaged. It was put aside, and the rest is here."
                    )
                    _put_aside(path)
        return entries, notice

    def save(self, learner: str, key: str, entry: Entry) -> None:
        path = self._folder_of(learner) / f"{_file_name(key)}.json"
        try:
            if not entry.outranks(read_progress(path.read_bytes())[1].get(key)):
                return
        except FileNotFoundError:
            pass
        except TooNew:
            raise OSError(tr("a newer dicekit saved this part")) from None
        except ValueError:
            _put_aside(path)
        write_whole(path, progress_text(learner, {key: entry}).encode())

    def remove(self, learner: str) -> None:
        """Erase a learner's work, and note when, so that a browser's copy cannot bring it back."""
        write_whole(self._note_of(learner), str(now()).encode())
        with suppress(FileNotFoundError):
            shutil.rmtree(self._folder_of(learner))

    def removed_at(self, learner: str) -> int:
        """In milliseconds. It is 0 for one who never was."""
        with suppress(OSError, ValueError):
            return int(self._note_of(learner).read_bytes())
        return 0

    def _note_of(self, learner: str) -> Path:
        return self._folder / "removed" / hashlib.sha256(name_key(learner).encode()).hexdigest()

    def _folder_of(self, learner: str) -> Path:
        return self._folder / _file_name(name_key(learner))


def _file_name(text: str) -> str:
    """Readable, and safe on every system whatever was typed."""
    letters = "".join(one if one.isascii() and one.isalnum() else "-" for one in text[:40])
    return f"{letters.strip('-') or 'x'}-{hashlib.sha256(text.encode()).hexdigest()[:10]}"


def _put_aside(path: Path) -> None:
    with suppress(OSError):
        path.rename(path.with_suffix(f".damaged-{secrets.token_hex(4)}"))

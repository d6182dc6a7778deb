"""Writing a site into a folder that may also hold other people's files."""

import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from dicekit.disk import write_whole
from dicekit.serving.manifest import fingerprint, read_manifest, write_manifest
from dicekit.serving.refusal import Refusal, refusing

# Apart from the note of `dicekit copy`, or its lessons would count as an old site's files.
NOTES = ".dicekit-site"
BEGUN = f"{NOTES}/begun"  # what the latest build set out to write, in case it was cut short


def write_own_files(folder: Path, contents: Mapping[str, bytes]) -> None:
    """Only a file that is still as an earlier build wrote it is ever replaced or removed."""
    with refusing(f"write the site in {folder}", "Choose another folder."):
        _write(folder, contents)


def _write(folder: Path, contents: Mapping[str, bytes]) -> None:
    wanted = {name: fingerprint(content) for name, content in contents.items()}
    before = [*read_manifest(folder / NOTES).items(), *read_manifest(folder / BEGUN).items()]
    ours = {name: mark for name, mark in before if _holds(folder, name, mark)}
    due = [name for name in contents if not _holds(folder, name, wanted[name])]
    for name in due:
        if name not in ours and ((folder / name).exists() or not _is_inside(folder, name)):
            raise Refusal(
                f"{folder / name} is in the way: dicekit did not write it, or it was changed "
                "since. Move it, or choose another folder. Nothing was written."
            )
    write_manifest(folder / NOTES, ours)
    write_manifest(folder / BEGUN, wanted)
    for name in due:
        write_whole(folder / name, contents[name])
    for name in ours.keys() - contents.keys():
        (folder / name).unlink()
        with suppress(OSError):  # it holds something still
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    write_manifest(folder / NOTES, wanted)
    shutil.rmtree(folder / BEGUN)


def _holds(folder: Path, name: str, mark: str) -> bool:
    path = folder / name
    return _is_inside(folder, name) and path.is_file() and fingerprint(path.read_bytes()) == mark


def _is_inside(folder: Path, name: str) -> bool:
    """Neither a link nor a damaged note may lead elsewhere."""
    path = folder.resolve() / name
    return path.resolve() == path and path.is_relative_to(folder.resolve())

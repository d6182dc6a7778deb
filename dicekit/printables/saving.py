"""Handing a pack over whole, or not at all."""

from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def write_all(folder: Path, files: Mapping[str, bytes]) -> None:
    """After a failure the folder is as it was, so no new sheet lies beside an old key."""
    for name in files:
        if (folder / name).is_dir():
            raise ValueError(f"{folder / name} is a folder. Move it, or print somewhere else.")
    made = [path for path in (folder, *folder.parents) if not path.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".dicekit-", dir=folder) as drafts:
            for name, content in files.items():
                Path(drafts, name).write_bytes(content)
            _swap(folder, Path(drafts), list(files))
    except BaseException:
        for path in made:
            with suppress(OSError):
                path.rmdir()
        raise


def _swap(folder: Path, drafts: Path, names: list[str]) -> None:
    try:
        for name in names:
            with suppress(FileNotFoundError):
                (folder / name).replace(drafts / f"{name}.old")
            (drafts / name).replace(folder / name)
    except BaseException:  # Ctrl-C too
        for name in names:
            if (drafts / f"{name}.old").exists():
                (drafts / f"{name}.old").replace(folder / name)
            elif not (drafts / name).exists():
                (folder / name).unlink()
        raise


def zipped(files: Mapping[str, bytes]) -> bytes:
    bundle = BytesIO()
    with ZipFile(bundle, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)  # with no date of its own, so the bytes repeat
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return bundle.getvalue()

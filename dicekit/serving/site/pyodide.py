"""Getting Pyodide, which is Python for browsers: by npm, or from the user's folder or archive."""

import json
import shutil
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from dicekit.disk import absolute, home, write_whole
from dicekit.serving.manifest import fingerprint
from dicekit.serving.refusal import MOVE_HOME, Refusal, reason, refusing
from dicekit.serving.site.in_browser.packages import ON_NEED, wheels_for

VERSION = "314.0.8"
NPM_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
LOCK = "pyodide-lock.json"
CORE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", LOCK)
OR_GIVE_IT = f"download Pyodide {VERSION} from its project's releases and give it with --pyodide"


def pyodide_files(source: Path | None) -> dict[str, bytes]:
    """What the site needs of it, or nothing if there is neither a source nor npm.

    Only a full distribution has wheels, such as numpy's.
    """
    if not (source := absolute(source) if source else npm_package()):
        return {}
    try:
        with _unpacked(source) as folder:
            found = {name: (folder / name).read_bytes() for name in CORE}
            if f'"{VERSION}"'.encode() not in found["pyodide.mjs"]:
                raise Refusal(f"{source} is another version of Pyodide. The site needs {VERSION}.")
            found |= _wheels(folder, found[LOCK])
    except (OSError, EOFError, ValueError, tarfile.TarError) as error:
        why = reason(error) if isinstance(error, OSError) else "it is damaged or is something else"
        raise Refusal(
            f"Cannot read Pyodide from {source}: {why}. Give the folder or the tar archive of "
            f"Pyodide {VERSION}, which holds {LOCK}."
        ) from None
    # Some hosts do not know that .mjs is JavaScript, and a browser then refuses to run it.
    return {name.replace(".mjs", ".js"): content for name, content in found.items()}


def npm_package() -> Path | None:
    """The archive, which is fetched once and kept."""
    kept = home() / f"pyodide-{VERSION}.tgz"
    with refusing(f"keep Pyodide in {kept.parent}", MOVE_HOME):
        if not kept.is_file() or fingerprint(kept.read_bytes()) != NPM_SHA256:
            if not (npm := shutil.which("npm")):
                return None
            write_whole(kept, _packed_by(npm))
    return kept


def _packed_by(npm: str) -> bytes:
    with TemporaryDirectory() as folder:
        command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--prefer-offline"]
        subprocess.run(command, cwd=folder, capture_output=True, check=False)
        content = b"".join(path.read_bytes() for path in Path(folder).glob("*.tgz"))
    if fingerprint(content) != NPM_SHA256:
        raise Refusal(f"npm could not fetch Pyodide. Check the network, or {OR_GIVE_IT}.")
    return content


@contextmanager
def _unpacked(source: Path) -> Iterator[Path]:
    if source.is_dir():
        yield source
        return
    with TemporaryDirectory() as folder, tarfile.open(source) as archive:
        for member in archive:
            name = PurePosixPath(member.name.replace("\\", "/")).name
            is_wanted = member.isfile() and (name in CORE or name.endswith(".whl"))
            if is_wanted and (content := archive.extractfile(member)):
                Path(folder, name).write_bytes(content.read())
        yield Path(folder)


def _wheels(folder: Path, lock: bytes) -> dict[str, bytes]:
    wheels = wheels_for(ON_NEED.values(), json.loads(lock)["packages"])
    names = [wheel["file_name"] for wheel in wheels.values()]
    missing = [name for name in names if not (folder / name).is_file()]
    if missing == names:
        return {}
    if missing:
        raise Refusal(f"That Pyodide has only some of its packages. It lacks {missing[0]}.")
    return {name: (folder / name).read_bytes() for name in names}

"""The one release of Pyodide that a site runs on.

On iOS, Pyodide must skip a trampoline that crashes it there. Not every release has that check.
"""

import hashlib
import os
import shutil
import subprocess
import tarfile
import tempfile
from contextlib import suppress
from pathlib import Path

from scorer.core.i18n import _
from scorer.core.problems import InvalidInput

VERSION = "314.0.7"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_FILES = (*RUNTIME, "python_stdlib.zip")
_SHA256 = "8a669d0d8ad80e07060daac19c7fbe08c6e9d28fa531c13baadeb57d7cd319c4"  # of those, in turn
_PACKAGE = f"pyodide-{VERSION}.tgz"


def pyodide_files(given: str | None) -> dict[str, bytes]:
    """Return Pyodide's files, from the given package, the cache or npm. Raises InvalidInput."""
    if given:
        return _read(Path(given))
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "lungarno-scorer")
    with suppress(InvalidInput):
        return _read(cache / _PACKAGE)
    with tempfile.TemporaryDirectory() as folder:
        run("npm", "pack", "--loglevel=error", f"pyodide@{VERSION}", cwd=folder)
        files = _read(Path(folder, _PACKAGE))
        with suppress(OSError):  # it is then only fetched again
            cache.mkdir(parents=True, exist_ok=True)
            shutil.copy(Path(folder, _PACKAGE), cache)
    return files


def run(program: str, *arguments: str, cwd: str) -> None:
    """Run one of Node's programs. Raises InvalidInput."""
    if not (path := shutil.which(program)):
        raise InvalidInput(_("building a site needs Node.js with npm; install it, and try again"))
    done = subprocess.run([path, *arguments], cwd=cwd, capture_output=True, check=False)
    if done.returncode:
        reason = (done.stderr or done.stdout).decode(errors="replace").strip()[-1500:]
        raise InvalidInput(
            _("{program} failed: {reason}", program=program, reason=reason or done.returncode)
        )


def _read(path: Path) -> dict[str, bytes]:
    files = {}
    with suppress(OSError, KeyError, EOFError, tarfile.TarError):
        if path.is_dir():
            folder = path / "package" if (path / "package").is_dir() else path
            files = {name: (folder / name).read_bytes() for name in _FILES}
        else:
            with tarfile.open(path) as package:
                parts = {name: package.extractfile(f"package/{name}") for name in _FILES}
                files = {name: part.read() for name, part in parts.items() if part}
    if hashlib.sha256(b"".join(files.values())).hexdigest() != _SHA256:
        raise InvalidInput(
            _("{file} is not the npm package of Pyodide {version}", file=path, version=VERSION)
        )
    return files

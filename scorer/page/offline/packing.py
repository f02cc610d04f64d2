"""Runs in Pyodide under Node, and packs what the browser imports, compiled for that Python."""

import gzip
import io
import json
import marshal
import re
import sys
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from scorer.page.offline.browser import warm_up
from scorer.page.screens import templating
from scorer.page.screens.sharing import qr_code

_NEVER_IN_A_BROWSER = re.compile(
    r"scorer\.(__main__|cli|page\.server|page\.offline\.(?!browser|__init__)"
    r"|spreadsheets\.(workbooks|ods|xml_stream)|output\.(text|markdown|xlsx)"
    r"|storage\.(folder|saving|locking|finding))|segno\.(cli|helpers)"
)
_LOADED_BY_NAME = re.compile(
    r"encodings/(ascii|latin_1|cp1252|cp437|utf_|.*escape)|importlib/(readers|resources/)|difflib"
)
_NEVER_NEEDED = {  # by what the page does, though a module that it uses has an import of them
    *("_pydatetime", "_pydecimal", "argparse", "configparser", "doctest", "ftplib"),
    *("pdb", "pydoc", "smtplib", "tarfile"),
}
_IMPORT = re.compile(rb"^\s*(?:from|import) (\w+)", re.MULTILINE)
# How a .pyc starts that is never checked against its source.
_PYC_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def pack(sources: Path, library: Path, out: Path) -> None:
    """Write the two archives.

    `sources` has scorer and its packages, and `library` is Python's own.
    """
    warm_up()
    qr_code("so that what this imports is packed")
    templating.TEMPLATES.compile_templates(
        sources / "templates", ["html"], zip=None, ignore_errors=False
    )
    used = set(sys.modules) - {"urllib.request"}  # which `browser.py` has only stubbed
    ours = b"\n".join(path.read_bytes() for path in (sources / "scorer").rglob("*.py"))
    importable = {module.decode() for module in _IMPORT.findall(ours)}
    # Compressed as a whole, it is a tenth smaller than file by file.
    app = _zipped(dict(_application(sources)), zipfile.ZIP_STORED)
    (out / "app.bin").write_bytes(gzip.compress(app, mtime=0))
    with zipfile.ZipFile(library) as archive:
        needed = dict(_library(archive, used, importable))
    (out / "library.zip").write_bytes(_zipped(needed, zipfile.ZIP_DEFLATED))
    about = {"python": "{}.{}".format(*sys.version_info), "copyright": sys.copyright}
    (out / "python.json").write_text(json.dumps(about), "utf-8")


def _application(sources: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(path for path in sources.rglob("*") if path.is_file()):
        name = path.relative_to(sources).as_posix()
        is_left_out = _NEVER_IN_A_BROWSER.match(name.replace("/", "."))
        if not (is_left_out or "/static/" in name or name.endswith((".po", ".pyc", ".html"))):
            yield _compiled(name, path.read_bytes())


def _library(
    archive: zipfile.ZipFile, used: set[str], importable: set[str]
) -> Iterator[tuple[str, bytes]]:
    """Yield the standard modules to ship. Those that were imported are compiled."""
    files = {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
    modules = {
        name: name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in files
    }
    for name, data in files.items():
        if modules[name] in used or _LOADED_BY_NAME.match(name):
            importable = importable | {module.decode() for module in _IMPORT.findall(data)}
            yield _compiled(name, data)
    for name, data in files.items():
        if "/" not in name and modules[name] in importable - used - _NEVER_NEEDED:
            yield name, data


def _compiled(name: str, data: bytes) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, data
    code = compile(data, name, "exec", dont_inherit=True, optimize=2)
    return f"{name}c", _PYC_HEADER + marshal.dumps(code)


def _zipped(files: dict[str, bytes], compression: int) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, compression, 9)
    return packed.getvalue()

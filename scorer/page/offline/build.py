"""A site's files. All but the few at its top lie in folders that are named after their contents,
so a browser never mixes two builds."""

import hashlib
import json
import shutil
import tempfile
from base64 import b64encode
from collections.abc import Callable, Mapping
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from scorer.core.i18n import LANGUAGES, _, use_language
from scorer.core.problems import InvalidInput
from scorer.page.offline import pyodide
from scorer.page.screens.assets import assets
from scorer.page.screens.templating import TEMPLATES

_HERE = Path(__file__).parent
_BUNDLED = {
    "yaml": "PyYAML",
    "jinja2": "Jinja2",
    "markupsafe": "MarkupSafe",
    "openskill": "openskill",
    "segno": "segno",
}
_ZIPS = "app.bin", "library.zip"  # which `packing.py` writes
_ABOUT = "python.json"  # and this, about the Python in Pyodide
_LICENCES = "licences/README.txt"
_LIST = "scorer-site.json"  # of the files that were built, and that the next build may replace


def build(folder: Path, given_pyodide: str | None, tell: Callable[[str], None]) -> None:
    """Build a site. Nothing is replaced until it is whole. Raises InvalidInput or OSError."""
    old = _built_before(folder)
    tell(_("Getting Pyodide {version}…", version=pyodide.VERSION))
    runtime = pyodide.pyodide_files(given_pyodide)
    tell(_("Compiling for the browser…"))
    files = _site(runtime, _packed(runtime))
    tell(_("Writing {folder}…", folder=folder))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _LIST).write_text(json.dumps(sorted({*old, *files})), "utf-8")
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for path in folder.rglob("*"):
        if path.relative_to(folder).as_posix() in old - files.keys():
            path.unlink()
    for inside in sorted(
        {str(parent) for name in old for parent in Path(name).parents}, reverse=True
    ):
        if (path := folder / inside).is_dir() and ".." not in inside and not any(path.iterdir()):
            path.rmdir()
    (folder / _LIST).write_text(json.dumps(sorted(files)), "utf-8")


def _built_before(folder: Path) -> set[str]:
    try:
        return set(json.loads((folder / _LIST).read_bytes()))
    except (OSError, ValueError, TypeError):
        if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
            message = _(
                "{folder} holds other files than a site; choose a new folder", folder=folder
            )
            raise InvalidInput(message) from None
        return set()


def _packed(runtime: dict[str, bytes]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as work:
        for name, data in runtime.items():
            Path(work, name).write_bytes(data)
        for package in "scorer", *_BUNDLED:
            spec = find_spec(package)
            assert spec
            native = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.c", "*.pyi")
            shutil.copytree(
                Path(str(spec.origin)).parent, Path(work, "sources", package), ignore=native
            )
        pyodide.run("node", str(_HERE / "pack.mjs"), work, work, cwd=work)
        return {name: Path(work, name).read_bytes() for name in (*_ZIPS, _ABOUT)}


def _site(runtime: dict[str, bytes], packed: dict[str, bytes]) -> dict[str, bytes]:
    python = f"pyodide-{pyodide.VERSION}"
    app = {name: asset.text.encode() for name, asset in sorted(assets().items())}
    app |= _files_in("static") | {name: packed[name] for name in _ZIPS}
    top = _files_in("top") | {"icon.svg": app["icon.svg"], _LICENCES: _licences(packed[_ABOUT])}
    texts = {code: _starting(code) for code in LANGUAGES}
    boot = _files_in("boot")
    contents = *app.values(), *top.values(), *boot.values(), f"{python}{texts}".encode()
    build = f"app-{hashlib.sha256(b''.join(contents)).hexdigest()[:12]}"
    files = {f"{python}/{name}": runtime[name] for name in pyodide.RUNTIME}
    files |= {f"{build}/{name}": data for name, data in app.items()}
    shared = {"BUILD": build, "SIZES": _sizes(files)}
    notices = {code: {name: texts[code][name] for name in ("cutShort", "again")} for code in texts}
    first = _script({"NOTICES": notices}, boot["language.js"], boot["cut-short.js"])
    last = _script(
        shared | {"PYODIDE": python, "TEXTS": texts}, boot["download.js"], boot["start.js"]
    )
    files["index.html"] = _index(
        boot["index.html"].decode(), first, last, boot["start.css"].decode()
    ).encode()
    files["service-worker.js"] = _script(
        shared | {"EXTRAS": _sizes(top)}, boot["download.js"], boot["service-worker.js"]
    ).encode()
    return {".nojekyll": b""} | top | files


def _sizes(files: Mapping[str, bytes]) -> dict[str, int]:
    return {name: len(data) for name, data in files.items()}


def _files_in(folder: str) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in sorted((_HERE / folder).iterdir())}


def _script(constants: Mapping[str, object], *sources: bytes) -> str:
    """Join constants and sources into one script that needs no other file."""
    lines = [f"const {name} = {json.dumps(value)};" for name, value in constants.items()]
    return "\n".join(
        [*lines, *(line for source in sources for line in source.decode().splitlines())]
    )


def _index(template: str, first_script: str, last_script: str, style: str) -> str:
    style = "\n".join(style.splitlines())  # as a browser reads it, whatever the file's line ends

    def allowed(*inline: str) -> str:
        hashes = (b64encode(hashlib.sha256(text.encode()).digest()).decode() for text in inline)
        return " ".join(["'self'", *(f"'sha256-{one}'" for one in hashes)])

    policy = (
        f"default-src 'none'; script-src {allowed(first_script, last_script)} 'wasm-unsafe-eval'; "
        f"style-src {allowed(style)}; worker-src 'self'; connect-src 'self'; img-src 'self'; "
        "manifest-src 'self'; base-uri 'none'; form-action 'none'"
    )
    return TEMPLATES.from_string(template).render(
        policy=policy, first_script=first_script, last_script=last_script, style=style
    )


def _starting(language: str) -> dict[str, str]:
    """Return what is said before Python runs, or in place of it."""
    with use_language(language):
        return {
            "title": _("Who won?"),
            "downloading": _(
                "Downloading the scorer for Lungarno and Helsinki. This happens once."
            ),
            "cutShort": _("Only a part of this page has arrived."),
            "stalled": _("The download has stalled. It goes on when the network does."),
            "brokeOff": _("The download broke off. It starts again when the network is back."),
            "missing": _("A file of this site is missing. It may be in the middle of an update."),
            "starting": _("Starting the scorer for Lungarno and Helsinki…"),
            "slow": _("The start is taking longer than it should."),
            "failed": _("scorer could not start. If the network is poor, that may be why."),
            "unfit": _(
                "This browser cannot run scorer. It needs a recent Safari, Chrome or Firefox, "
                "and an address that starts with https."
            ),
            "noStorage": _("scorer could not start, as this browser's storage is full or refused."),
            "again": _("Try again"),
            "storage": _("this browser's storage is full, or refused"),
        }


def _licences(about_python: bytes) -> bytes:
    """Return all the licences as one text, with a mark by which a browser knows it for UTF-8."""
    head = (_HERE / "licences.txt").read_text("utf-8")
    texts = [head.format(pyodide=pyodide.VERSION, **json.loads(about_python))]
    for package in map(distribution, _BUNDLED.values()):
        found = (file for file in package.files or () if "LICENSE" in file.name.upper())
        licence = "\n".join(file.read_text("utf-8") for file in found)
        texts.append(f"{package.name} {package.version}\n\n{licence}")
    return "\n\n".join(texts).encode("utf-8-sig")

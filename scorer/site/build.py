"""A site's files. All but the few at its top lie in folders that are named after their contents,
so a browser never mixes two builds."""

import hashlib
import json
import shutil
import sysconfig
import tempfile
from collections.abc import Callable, Iterator
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from scorer.app.assets import assets
from scorer.app.templating import TEMPLATES
from scorer.i18n import LANGUAGES, _, use_language
from scorer.problems import InvalidInput
from scorer.site import pyodide

_HERE = Path(__file__).parent
_BUNDLED = {
    "yaml": "PyYAML",
    "jinja2": "Jinja2",
    "markupsafe": "MarkupSafe",
    "openskill": "openskill",
}
_LIST = "scorer-site.json"  # of the files that were built, and that the next build may replace


def build(folder: Path, given_pyodide: str | None, tell: Callable[[str], None]) -> None:
    """Raises InvalidInput or OSError. Nothing is replaced until the new site is whole."""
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
        return {name: Path(work, name).read_bytes() for name in ("app.zip", "library.zip")}


def _site(runtime: dict[str, bytes], packed: dict[str, bytes]) -> dict[str, bytes]:
    python = f"pyodide-{pyodide.VERSION}"
    own = {path.name: path.read_bytes() for path in sorted((_HERE / "static").iterdir())}
    service_worker, manifest = own.pop("service-worker.js"), own.pop("manifest.json")
    app = {name: asset.text.encode() for name, asset in sorted(assets().items())} | own | packed
    texts = {code: _starting(code) for code in LANGUAGES}
    index = (_HERE / "index.html").read_text("utf-8")
    contents = *app.values(), manifest, service_worker, f"{index}{texts}".encode()
    build = f"app-{hashlib.sha256(b''.join(contents)).hexdigest()[:12]}"
    files = {f"{python}/{name}": runtime[name] for name in pyodide.RUNTIME}
    files |= {f"{build}/{name}": data for name, data in app.items()}
    files |= {"icon.svg": app["icon.svg"], "manifest.json": manifest}
    context = {"build": build, "python": python}
    files["index.html"] = TEMPLATES.from_string(index).render(context, texts=texts).encode()
    listed = json.dumps([name for name in files if name != "index.html"])
    files["service-worker.js"] = (
        f"const BUILD = {json.dumps(build)}, FILES = {listed};\n".encode() + service_worker
    )
    return dict(_licences()) | {".nojekyll": b""} | files


def _starting(language: str) -> dict[str, str]:
    """What is said before Python runs, or in place of it."""
    with use_language(language):
        return {
            "title": _("Who won?"),
            "starting": _("Starting the scorer for Lungarno and Helsinki…"),
            "unfit": _(
                "This browser cannot run scorer. It needs a recent Safari, Chrome or Firefox, "
                "and an address that starts with https."
            ),
            "failed": _("scorer could not start. The first visit needs a connection; then reload."),
            "storage": _("this browser's storage is full, or refused"),
        }


def _licences() -> Iterator[tuple[str, bytes]]:
    yield "licences/README.txt", (_HERE / "licences.txt").read_bytes()
    if (python := Path(sysconfig.get_path("stdlib"), "LICENSE.txt")).exists():
        yield "licences/Python.txt", python.read_bytes()
    for name in _BUNDLED.values():
        found = (file for file in distribution(name).files or () if "LICENSE" in file.name.upper())
        yield f"licences/{name}.txt", b"\n".join(file.read_binary() for file in found)

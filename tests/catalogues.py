"""Brings each language's `.po` up to date with the source, and compiles it.

python tests/catalogues.py
"""

import io
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from scorer.core.i18n import ENGLISH, LANGUAGES

SOURCE = Path(__file__).parents[1] / "scorer"
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
METHODS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]


def messages():
    found = Catalog()
    options = {"**.html": {"silent": "false"}}
    for file, _, message, *_ in extract_from_dir(
        SOURCE, METHODS, options, {"_": None, "ngettext": (1, 2)}
    ):
        found.add(message, locations=[(file, None)])
    return found


def catalogue(code):
    path = SOURCE / f"core/i18n/{code}.po"
    return (
        read_po(io.BytesIO(path.read_bytes()), code)
        if path.exists()
        else Catalog(code, fuzzy=False)
    )


def compiled(catalogue):
    write_mo(data := io.BytesIO(), catalogue)
    return data.getvalue()


if __name__ == "__main__":
    for code in TRANSLATED:
        (updated := catalogue(code)).update(
            messages(), no_fuzzy_matching=True, update_creation_date=False
        )
        with open(SOURCE / f"core/i18n/{code}.po", "wb") as file:
            write_po(file, updated, width=100, no_location=True, ignore_obsolete=True)
        (SOURCE / f"core/i18n/{code}.mo").write_bytes(compiled(catalogue(code)))
        print(
            code, "lacks", sum(not all(m.string if m.pluralizable else [m.string]) for m in updated)
        )

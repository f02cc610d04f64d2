import io
from gettext import GNUTranslations
from string import Formatter

import pytest

from catalogues import SOURCE, TRANSLATED, catalogue, compiled, messages

pytestmark = pytest.mark.parametrize("code", TRANSLATED)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def locations(text):
    return {location for _, location, _, _ in Formatter().parse(text)} - {None}


def test_every_message_has_a_translation_with_the_same_places(code):
    translated, due = catalogue(code), messages()
    assert {one.id for one in translated} == {one.id for one in due}, "run tests/catalogues.py"
    for message in filter(lambda one: one.id, translated):
        assert (all(forms(message.string)), message.fuzzy) == (True, False), message.id
        assert list(map(locations, forms(message.string))) == list(
            map(locations, forms(message.id))
        )


def test_the_compiled_catalogue_is_not_stale(code):
    def texts(data):
        return {
            key: text for key, text in GNUTranslations(io.BytesIO(data))._catalog.items() if key
        }

    assert texts((SOURCE / f"i18n/{code}.mo").read_bytes()) == texts(compiled(catalogue(code)))

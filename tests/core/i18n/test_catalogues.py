import io
import re
from collections import Counter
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

    assert texts((SOURCE / f"core/i18n/{code}.mo").read_bytes()) == texts(compiled(catalogue(code)))


def own_words(message):
    """Those of a translation that the English text does not have, as it has names and places."""
    english, translated = (
        re.findall(r"[^\W\d]+", " ".join(forms(text)).lower())
        for text in (message.id, message.string)
    )
    return [word for word in translated if word not in english]


def test_no_translation_is_in_another_catalogues_language(code):
    """A word belongs to the language whose catalogue has it most often."""
    translated = [message for message in catalogue(code) if message.id]
    here = Counter(word for message in translated for word in own_words(message))
    for other in (catalogue(other) for other in TRANSLATED if other != code):
        there = Counter(word for message in other if message.id for word in own_words(message))
        for message in translated:
            if len(words := own_words(message)) == 1:  # which two languages may share, as "Nord"
                assert message.string != other[message.id].string
                continue
            native = sum(here[word] > there[word] for word in words)
            foreign = sum(there[word] > here[word] for word in words)
            assert foreign <= native, message.string

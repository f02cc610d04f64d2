import pytest

from scorer.core.problems import InvalidInput
from scorer.editing.lungarno.answers import parse_district, spell_out

PLAYERS = ["Ann", "Anna", "Chiara", "Émile", "Player 2"]


@pytest.mark.parametrize(
    ("line", "understood"),
    [
        ("2c, 1g, anna t 5, chi pl 4", "2 candles, 1 Graveyard, Anna tower 5, Chiara plaza 4"),
        ("", ""),
        ("0c", "0 candles"),
        ("G,C3", "3 candles, 1 Graveyard"),
        ("ann pa 2", "Ann palace 2"),
        ("e house tower 3,", "Émile tower 3"),
        ("3c chi t 5 anna pl 3 g", "3 candles, 1 Graveyard, Chiara tower 5, Anna plaza 3"),
        ("c t 10+5+2, c pl 2 * 3 + 1 e t 2×2", "Chiara tower 17, Chiara plaza 7, Émile tower 4"),
        ("c t 4 + 1, g", "1 Graveyard, Chiara tower 5"),
        ("c t 5 + 2 graveyards", "2 Graveyards, Chiara tower 5"),
        ("three candles and Chiara in a tower for 5 florins", "3 candles, Chiara tower 5"),
        ("no candles; no merchants; a graveyard", "0 candles, 1 Graveyard"),
        ("chiara tower 5 with graveyard", "1 Graveyard, Chiara tower 5"),
        ("nessuna candela e chiara torre da 2x3", "0 candles, Chiara tower 6"),
        ("zwei Kerzen und ein Friedhof", "2 candles, 1 Graveyard"),
        ("emile' pl 2", "Émile plaza 2"),
        ("niente", ""),
        ("chiara plaza 4 and tower 3", "Chiara plaza 4, Chiara tower 3"),
        ("Chiara's merchant in a tower worth 5; 1 cemetery", "1 Graveyard, Chiara tower 5"),
        ("chiara 5 tower", "Chiara tower 5"),
        ("no merchants", ""),
        ("c t4, player 2 sq 1", "Chiara tower 4, Player 2 plaza 1"),
    ],
)
def test_a_line_is_understood(line, understood):
    assert spell_out(parse_district(line, PLAYERS)) == understood


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("a t 5", "could be Ann or Anna"),
        ("c p 5", "could be plaza or palace"),
        ("z t 5", "no player starts with"),
        ("c t", "has no base revenue"),
        ("chiara 5", "has no building"),
        ("and", "not understood"),
        ("florins", "not understood"),
        ("chiara tower 5 x2", "not understood"),
        ("2 candles and a plaza 3", "could be Ann or Anna"),
        ("2 candles and plaza 3", "has no player"),
        ("chiara t 5, il pl 3", "no player starts with"),
        ("chiara tower 1-0 florins", "whole number"),
        ("c t -1", "whole number"),
        ("c t 2.5", "whole number"),
        ("2c z t 4 1g", 'no player starts with "z"'),
        ("c t 5-1", "whole number"),
        ("c t 0x10", "whole number"),
        ("2c, 1c", "twice"),
        ("3", "not understood"),
    ],
)
def test_a_wrong_line_is_explained(line, cause):
    with pytest.raises(InvalidInput, match=cause):
        parse_district(line, PLAYERS)

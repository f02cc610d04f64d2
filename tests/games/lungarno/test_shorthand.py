import pytest

from scorer.games.lungarno.shorthand import WrongAnswer, parse_district, spell_out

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
        ("c t4, player 2 sq 1", "Chiara tower 4, Player 2 plaza 1"),
    ],
)
def test_a_line_is_understood(line, understood):
    assert spell_out(parse_district("north 1", line, PLAYERS)) == understood


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("a t 5", "could be Ann or Anna"),
        ("c p 5", "could be plaza or palace"),
        ("z t 5", "no player starts with"),
        ("c t", "not understood"),
        ("c t -1", "whole number"),
        ("c t 2.5", "whole number"),
        ("2c c t 4", "comma"),
        ("2c, 1c", "twice"),
        ("3", "not understood"),
    ],
)
def test_a_wrong_line_is_explained(line, cause):
    with pytest.raises(WrongAnswer, match=cause):
        parse_district("north 1", line, PLAYERS)

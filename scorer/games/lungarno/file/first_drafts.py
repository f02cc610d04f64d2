"""Half-entered files of release 1.0.0, which kept each answer as text under its question."""

import re
from collections.abc import Mapping
from typing import Any

from scorer.games.lungarno.city import SIDES
from scorer.games.lungarno.draft import district_key
from scorer.model.draft import Draft, SetPlayers, player_key
from scorer.parsing.nodes import Map
from scorer.parsing.players import split_players
from scorer.parsing.reader import text_of
from scorer.problems import FatalProblem, InvalidInput


def answers_of_first_release(unfinished: Map) -> dict[str, str]:
    """Empty, if the draft is a later one."""
    answers = {key.text: text_of(value) for key, value in unfinished.pairs()}
    return answers if answers.get("Players") else {}


def draft_of_first_release(blank: Draft[Any], answers: Mapping[str, str]) -> Draft[Any]:
    """All the answers are set aside, and seating the players takes up those that fit."""
    aside = {}
    for question, answer in answers.items():
        if district := re.fullmatch(r"(north|south) (\d)", question):
            aside[district_key(SIDES.index(district[1]), int(district[2]))] = answer
        elif question.startswith("Florins of "):
            aside[player_key(question.removeprefix("Florins of "))] = answer
    try:
        players = SetPlayers(split_players(answers["Players"]), set_aside=True)
        return players.apply(blank._replace(set_aside=aside))
    except InvalidInput as error:
        raise FatalProblem(None, str(error)) from None

"""Opens a game that release 1.0.0 left half entered."""

import re

from scorer.core.parsing.nodes import Map
from scorer.core.parsing.players import split_players
from scorer.core.parsing.reader import text_of
from scorer.core.problems import FatalProblem, InvalidInput
from scorer.editing.draft import Draft
from scorer.editing.edits import SetPlayers
from scorer.editing.lungarno.parts import DistrictKey
from scorer.editing.lungarno.questions import FlorinsQuestion
from scorer.editing.parts import SetAside
from scorer.games.lungarno.city import SIDES


def draft_from(blank: Draft, unfinished: Map) -> Draft | None:
    """Take up the answers that release 1.0.0 kept as text. Those that do not fit are set aside."""
    answers = {key.text: text_of(value) for key, value in unfinished.pairs()}
    if not answers.get("Players"):
        return None
    for label, answer in answers.items():
        if district := re.fullmatch(r"(north|south) (\d)", label):
            key = DistrictKey(SIDES.index(district[1]), int(district[2]))
            blank = blank.set(SetAside("", str(key)), answer)
        elif label.startswith("Florins of "):
            blank = blank.set(
                FlorinsQuestion(label.removeprefix("Florins of ")).earlier_answer, answer
            )
    try:
        return SetPlayers(tuple(split_players(answers["Players"])), ask_again=True).apply(blank)
    except InvalidInput as error:
        raise FatalProblem(None, str(error)) from None

"""`scorer whatif`."""

from typing import TYPE_CHECKING, Annotated

import typer

from scorer.cli.batch import Batch
from scorer.cli.options import FORMAT, Lang, TableOrJson
from scorer.cli.terminal import bold, fail, print_err, print_out, show_problems, use_utf8
from scorer.core.i18n import ENGLISH, _, language, use_language
from scorer.core.model.blocks import Heading, Sentence
from scorer.core.model.report import Report, ScoredGame
from scorer.core.problems import InvalidInput
from scorer.core.text import typed, without_direction_marks

if TYPE_CHECKING:
    from scorer.editing.documents.whatif import WhatIf


def whatif(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A finished game.")],
    changes: Annotated[
        list[str] | None, typer.Argument(metavar="CHANGE", help="A change, as `enter` takes it.")
    ] = None,
    form: Annotated[TableOrJson | None, FORMAT] = None,
    lang: Lang = None,
) -> None:
    """List the close calls, or try some changes. Nothing is saved.

    A close call is one miscounted candle that would change the winners.

    \b
    Examples:
      scorer whatif friday.yaml
      scorer whatif friday.yaml "n1: -1c" "s4: +1c"
    """
    from scorer.editing.documents.whatif import try_changes

    data_language = (lang or ENGLISH) if form == TableOrJson.json else language()
    batch = Batch([file], strict=False, data_language=data_language)
    if len(batch.files.paths) > 1:
        raise typer.BadParameter(_("give one game file"), param_hint="FILE")
    [real] = batch
    if real.club:
        fail(_("this is a club's file, and holds no game"))
    if real.scored:
        lines = [without_direction_marks(typed(change)) for change in changes or ()]
        try:
            other = try_changes(real.file, real.scored, lines) if lines else None
            if form == TableOrJson.json:
                with use_language(data_language):
                    _print_json(real, real.scored, lines)
                for loss in other.losses if other else ():
                    print_err(loss)
            else:
                _print_table(real.file, real.scored, other)
        except InvalidInput as error:
            fail(str(error))
        show_problems(real.file, other.report.problems if other else ())
    batch.finish()


def _print_json(real: Report, scored: ScoredGame, lines: list[str]) -> None:
    import json

    from scorer.editing.documents.whatif import try_changes

    answer = {
        "real": real.to_dict(),
        "changed": try_changes(real.file, scored, lines).report.to_dict() if lines else None,
        "close_calls": scored.game.export_close_calls(scored.score),
    }
    use_utf8()
    print_out([json.dumps(answer, indent=2), "\n"])


def _print_table(file: str, scored: ScoredGame, other: "WhatIf | None") -> None:
    from scorer.editing.documents.whatif import comparison
    from scorer.output import text
    from scorer.output.captions import summary

    if other and other.report.scored:
        blocks = [*map(Sentence, other.losses), *comparison(other.real, other.report.scored)]
    else:
        blocks = list(scored.game.list_close_calls(scored.score))
    print_out([text.page([Heading(summary(file, scored)), *blocks], bold)])

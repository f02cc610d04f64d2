"""`scorer whatif`."""

from enum import StrEnum, auto
from typing import Annotated

import typer

from scorer.cli.batch import Batch
from scorer.cli.options import FORMAT, Lang
from scorer.cli.terminal import bold, fail, print_err, print_out, show_problems, use_utf8
from scorer.i18n import ENGLISH, _, language, use_language
from scorer.problems import InvalidInput
from scorer.text import typed


class Format(StrEnum):
    table = auto()
    json = auto()


def whatif(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A finished game.")],
    changes: Annotated[
        list[str] | None, typer.Argument(metavar="CHANGE", help="A change, as `enter` takes it.")
    ] = None,
    form: Annotated[Format | None, FORMAT] = None,
    lang: Lang = None,
) -> None:
    """List the close calls, or try some changes. Nothing is saved.

    A close call is one miscounted candle that would change the winners.

    \b
    Examples:
      scorer whatif friday.yaml
      scorer whatif friday.yaml "n1: -1c" "s4: +1c"
    """
    import json

    from scorer.documents.whatif import comparison, try_changes
    from scorer.model.sheet import Heading, Sentence
    from scorer.output import text
    from scorer.output.captions import summary

    data_language = (lang or ENGLISH) if form == Format.json else language()
    batch = Batch([file], strict=False, data_language=data_language)
    if len(batch.files.paths) > 1:
        raise typer.BadParameter(_("give one game file"), param_hint="FILE")
    [real] = batch
    if real.club:
        fail(_("this is a club's file, and holds no game"))
    if scored := real.scored:
        lines = list(map(typed, changes or []))
        try:
            other, losses = try_changes(real.file, scored, lines) if lines else (None, ())
            if form == Format.json:
                use_utf8()
                with use_language(data_language):
                    for_data = other and try_changes(real.file, scored, lines).report
                answer = {
                    "real": real.to_dict(),
                    "changed": for_data and for_data.to_dict(),
                    "close_calls": scored.game.export_close_calls(scored.score),
                }
                print_out([json.dumps(answer, indent=2), "\n"])
                for loss in losses:
                    print_err(loss)
            else:
                after = other and other.scored
                blocks = (
                    comparison(scored, after)
                    if after
                    else scored.game.list_close_calls(scored.score)
                )
                heading = Heading(summary(real.file, scored))
                print_out([text.page([heading, *map(Sentence, losses), *blocks], bold)])
        except InvalidInput as error:
            fail(str(error))
        show_problems(real.file, other.problems if other else ())
    batch.finish()

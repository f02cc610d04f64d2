"""How the help is laid out, and what is said to a command that does not exist."""

import os
import re
from typing import Any

from typer import BadParameter
from typer.core import TyperArgument, TyperCommand, TyperGroup

from scorer.cli.terminal import command_line, fail
from scorer.core.text import printable
from scorer.storage.store import CannotSave


class Command(TyperCommand):
    """A command whose help lacks the Python types and the braces that Typer gives to arguments."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [re.sub("[{}]", "", piece) for piece in super().collect_usage_pieces(ctx)]

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except BadParameter as error:
            error.message = error.message.removeprefix("Value error, ")
            raise

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[object]] = {"Arguments": [], "Options": []}
        for param in self.get_params(ctx):
            if isinstance(param, TyperArgument):
                sections["Arguments"].append((param.metavar, param.help or ""))
            else:
                group = getattr(param, "rich_help_panel", None) or "Options"
                sections.setdefault(group, []).append(param.get_help_record(ctx))
        _write(sections, formatter)


class Commands(TyperGroup):
    """Lists the commands in groups. Typer does that only with Rich, which is not used here."""

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[object]] = {}
        widest = max(map(len, self.commands))
        for name, command in self.commands.items():
            assert isinstance(command, Command)
            summary = (command.help or "").partition("\n")[0]
            sections.setdefault(command.rich_help_panel or "", []).append(
                (name.ljust(widest), summary)
            )
        sections["Options"] = [param.get_help_record(ctx) for param in self.get_params(ctx)]
        _write(sections, formatter)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands and os.path.exists(args[0]):
            advice = f"A command is missing. To score it, run: {command_line('score', *args)}"
            ctx.fail(printable(advice))
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except CannotSave as error:
            fail(str(error))


def _write(sections: dict[str, list[object]], formatter: Any) -> None:
    for title, rows in filter(lambda section: section[1], sections.items()):
        with formatter.section(title):
            formatter.write_dl(rows)

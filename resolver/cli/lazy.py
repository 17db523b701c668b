"""A group of commands, each imported only when it is called."""

import importlib
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

import click

from resolver.cli.command import Command


class LazyGroup(click.Group, Command):
    """The command NAME is `command` in the module `modules` + NAME."""

    def __init__(self, name: str, *, modules: str, names: Sequence[str], **more: Any) -> None:
        super().__init__(name, **more)
        self._modules, self._names = modules, names

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._names)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._names:
            return None
        command: click.Command = importlib.import_module(self._modules + cmd_name).command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """click suggests only commands that are imported."""
        if args[0] not in self._names and not ctx.resilient_parsing:
            near = "".join(
                f" Did you mean '{n}'?" for n in get_close_matches(args[0], self._names, 1)
            )
            ctx.fail(f"No such command {args[0]!r}.{near}")
        return super().resolve_command(ctx, args)

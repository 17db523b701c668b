"""A group of commands, each imported only when it is called."""

import importlib
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

import click

from resolver.cli.command import Command


class LazyGroup(click.Group, Command):
    """A group whose command NAME is `command` in the module named `modules` + NAME."""

    def __init__(self, name: str, *, modules: str, names: Sequence[str], **kwargs: Any) -> None:
        super().__init__(name, **kwargs)
        self._module_prefix = modules
        self._names = names

    def list_commands(self, ctx: click.Context) -> list[str]:
        """Return the commands' names, in the order that the help shows them."""
        return list(self._names)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Import and return the command of this name, if there is one."""
        if cmd_name not in self._names:
            return None
        module = importlib.import_module(self._module_prefix + cmd_name)
        command: click.Command = module.command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """Return the command that the arguments name, or fail and suggest the nearest name.

        click's own suggestion knows only the commands that are imported.
        """
        name = args[0]
        if name not in self._names and not ctx.resilient_parsing:
            message = f"No such command {name!r}."
            similar = get_close_matches(name, self._names, n=1)
            if similar:
                message += f" Did you mean '{similar[0]}'?"
            ctx.fail(message)
        return super().resolve_command(ctx, args)

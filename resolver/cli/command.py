"""What every command has: examples, options under headings, `--verbose` and `--traceback`."""

import os
from collections.abc import Mapping
from typing import Any

import click

from resolver.cli.terminal import say
from resolver.cli.values import check_values
from resolver.runtime.verbose import show_commands

_DEFAULT_HEADING = "Options"


class Option(click.Option):
    """An option that the help lists under a heading of its own."""

    def __init__(self, *args: Any, heading: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.heading = heading


class Command(click.Command):
    """A command of gpustack. `examples` maps what a user wants to the arguments that do it."""

    def __init__(self, name: str, *, examples: Mapping[str, str], **kwargs: Any) -> None:
        super().__init__(name, **kwargs)
        self.examples = examples
        verbose = click.Option(
            ["-v", "--verbose"],
            is_flag=True,
            expose_value=False,
            callback=_turn_on_verbose,
            help="Show the commands that are run.",
        )
        traceback = click.Option(
            ["--traceback"], is_flag=True, expose_value=False, help="Show where a bug struck."
        )
        self.params += [verbose, traceback]

    def make_context(self, *args: Any, **kwargs: Any) -> click.Context:
        """Return a context whose help fits a terminal, and has a fixed width anywhere else."""
        if os.isatty(1):
            kwargs["max_content_width"] = 100
        else:
            # In a pipe, click would still follow COLUMNS.
            kwargs["terminal_width"] = 78
        return super().make_context(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        """Check the values on the command line, and then run the command."""
        check_values(ctx)
        return super().invoke(ctx)

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Write the description, and under it the examples."""
        super().format_help_text(ctx, formatter)
        with formatter.section("Examples"):
            for line in self.example_lines():
                formatter.write(f"{line}\n")

    def example_lines(self) -> list[str]:
        """Return each example as a comment and a command, which can be pasted into a shell."""
        lines = []
        for purpose, arguments in self.examples.items():
            lines.append(f"  # {purpose}")
            lines.append(f"  gpustack {arguments}")
        return lines

    def get_short_help_str(self, limit: int = 45) -> str:
        """Return the whole first sentence, which the list of commands folds and does not cut."""
        return super().get_short_help_str(len(self.help or ""))

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Write the options, grouped under their headings."""
        sections: dict[str, list[tuple[str, str]]] = {_DEFAULT_HEADING: []}
        for parameter in self.get_params(ctx):
            if not isinstance(parameter, click.Option):
                continue
            record = parameter.get_help_record(ctx)
            if record:
                sections.setdefault(_heading_of(parameter), []).append(record)

        name_width = min(30, formatter.width // 3)
        for heading, records in sections.items():
            with formatter.section(heading):
                formatter.write_dl(records, col_max=name_width)


def _heading_of(option: click.Option) -> str:
    if isinstance(option, Option):
        return option.heading
    return _DEFAULT_HEADING


def _turn_on_verbose(context: click.Context, parameter: click.Parameter, given: bool) -> None:
    if given and not context.resilient_parsing:
        show_commands(lambda line: say(line, prose=False))

"""What every command has: examples, options under headings, `--verbose` and `--traceback`."""

import os
from collections.abc import Mapping
from typing import Any

import click

from resolver.cli.terminal import say
from resolver.cli.values import check_values
from resolver.runtime.verbose import show_commands


class Option(click.Option):
    """Listed under `heading` in the help."""

    def __init__(self, *args: Any, heading: str, **more: Any) -> None:
        super().__init__(*args, **more)
        self.heading = heading


class Command(click.Command):
    """`examples` maps what is wanted to the arguments for gpustack."""

    def __init__(self, name: str, *, examples: Mapping[str, str], **more: Any) -> None:
        super().__init__(name, **more)
        self.examples = examples
        self.params += [
            click.Option(
                ["-v", "--verbose"],
                is_flag=True,
                expose_value=False,
                callback=_verbose,
                help="Show the commands that are run.",
            ),
            click.Option(
                ["--traceback"], is_flag=True, expose_value=False, help="Show where a bug struck."
            ),
        ]

    def make_context(self, *args: Any, **more: Any) -> click.Context:
        # In a pipe, click would still follow COLUMNS.
        more |= {"max_content_width": 100} if os.isatty(1) else {"terminal_width": 78}
        return super().make_context(*args, **more)

    def invoke(self, ctx: click.Context) -> Any:
        check_values(ctx)
        return super().invoke(ctx)

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        super().format_help_text(ctx, formatter)
        with formatter.section("Examples"):
            formatter.write("".join(f"{line}\n" for line in self.example_lines()))

    def example_lines(self) -> list[str]:
        pairs = ((f"  # {what}", f"  gpustack {words}") for what, words in self.examples.items())
        return [line for pair in pairs for line in pair]

    def get_short_help_str(self, limit: int = 45) -> str:
        """The whole first sentence, which the list of commands folds."""
        return super().get_short_help_str(len(self.help or ""))

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {"Options": []}
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (record := parameter.get_help_record(ctx)):
                heading = parameter.heading if isinstance(parameter, Option) else "Options"
                sections.setdefault(heading, []).append(record)
        for heading, records in sections.items():
            with formatter.section(heading):
                formatter.write_dl(records, col_max=min(30, formatter.width // 3))


def _verbose(context: click.Context, parameter: click.Parameter, given: bool) -> None:
    if given and not context.resilient_parsing:
        show_commands(lambda line: say(line, prose=False))

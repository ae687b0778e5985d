"""The ``ninefold`` group: finding a command, and turning what it raises into an exit status."""

import os
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import copy
from importlib import import_module
from typing import Any, NoReturn

import click

from ninefold.cli.plumbing.answers import ERROR, exit_status_of
from ninefold.cli.plumbing.guard import check_files
from ninefold.cli.plumbing.options import examples
from ninefold.cli.plumbing.streams import is_closed_pipe, standard_streams
from ninefold.errors import NinefoldError
from ninefold.version import __version__

# The summaries stand here so that the list of commands loads none of them.
_COMMANDS = {
    "For players": {
        "play": "Play in the browser.",
        "daily": "Give the puzzle of the day.",
        "solve": "Solve puzzles.",
        "hint": "Give a hint for a position.",
        "explain": "Solve puzzles step by step, with reasons.",
        "steps": "List every step that is open in a position.",
    },
    "For setters": {
        "generate": "Make new puzzles.",
        "check": "Say whether puzzles are proper, and how to repair them.",
        "rate": "Give the level, score and solving time of puzzles.",
        "transform": "Shuffle or minimise puzzles, or give their canonical form.",
    },
    "For publishers and teachers": {
        "select": "Filter and sort puzzles, and drop twins.",
        "print": "Lay puzzles out as sheets, worksheets or a paperback.",
        "site": "Write the game as a static site.",
    },
    "For programmers and data": {
        "count": "Count the solutions of puzzles.",
        "convert": "Write puzzles in another format.",
        "dataset": "Write a table of solutions, levels, scores and traces.",
        "mark": "Mark a table of attempted answers.",
    },
    "For logic classes": {
        "prove": "Write a LEGUP proof for a puzzle.",
        "verify": "Check LEGUP proofs.",
        "exercise": "Set a puzzle as an exercise, for LEGUP or the workbench.",
        "grade": "Grade a class's LEGUP proofs.",
        "census": "Count the grids of a few entries that have no solution.",
    },
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for section in _COMMANDS.values() for name in section]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return _guarded(import_module(f"ninefold.cli.{cmd_name}").command)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # A puzzle whose blanks are dashes may start with one. The reader ignores a leading space.
        args = [f" {word}" if re.fullmatch(r"-[-\d]{60,}", word) else word for word in args]
        with _failures_reported():
            return super().parse_args(ctx, args)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        names = self.list_commands(ctx)
        if args[0] not in names and not ctx.resilient_parsing:
            from difflib import get_close_matches

            for meant in get_close_matches(args[0], names, n=1):
                ctx.fail(f"No such command {args[0]!r}. Did you mean {meant!r}?")
        name, command, words = super().resolve_command(ctx, args)
        if command and sys.platform == "win32":
            from ninefold.cli.plumbing.wildcards import expanded

            words = expanded(command, words)
        return name, command, words

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, section in _COMMANDS.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(9), text) for name, text in section.items()])

    def invoke(self, ctx: click.Context) -> None:
        with _failures_reported():
            super().invoke(ctx)

    def main(self, *args: Any, **options: Any) -> Any:
        # On Windows, Click would expand the wildcards in a title as well as in files' names.
        with standard_streams(), _failures_reported():
            return super().main(*args, **options, windows_expand_args=False)


def _guarded(command: click.Command) -> click.Command:
    """A copy of the command that checks its files before it does anything."""

    def callback(**options: Any) -> Any:
        check_files(click.get_current_context())
        assert command.callback
        return command.callback(**options)

    guarded = copy(command)
    guarded.callback = callback
    return guarded


@contextmanager
def _failures_reported() -> Iterator[None]:
    """Turn an error into a message and a status. Click would give 1 for some, which means no."""
    try:
        try:
            yield
        except (SystemExit, click.exceptions.Exit):
            sys.stdout.flush()
            raise
        sys.stdout.flush()
    except NinefoldError as error:
        _fail(str(error), exit_status_of(error))
    except OSError as error:
        if is_closed_pipe(error):
            _stop_at_once(141)
        place = f"{error.filename}: " if error.filename else ""
        _fail(f"{place}{error.strerror or error}", ERROR)
    except KeyboardInterrupt as signalled:
        _stop_at_once(128 + (signalled.args[0] if signalled.args else signal.SIGINT))


def _fail(message: str, status: int) -> NoReturn:
    try:
        click.echo(f"ninefold: {message}", err=True)
        sys.stdout.flush()
    except OSError:
        _stop_at_once(ERROR)
    sys.exit(status)


def _stop_at_once(status: int) -> NoReturn:
    """Leave without waiting for threads that are deep in a search, or flushing a dead stream."""
    with suppress(OSError):
        sys.stderr.flush()
    os._exit(status)


def _show_version(ctx: click.Context, _option: click.Parameter, wanted: bool) -> None:
    if wanted:
        from ninefold.kernel import vector_path

        click.echo(f"ninefold {__version__} (vector path: {vector_path()})")
        ctx.exit()


@click.group(
    cls=_LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=examples(
        "ninefold solve puzzles.txt",
        "ninefold generate --level hard | ninefold explain",
        "ninefold play",
        "ninefold solve --help",
    ),
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version and the vector path in use.",
)
def ninefold() -> None:
    """Sudoku that gives its reasons.

    Commands read puzzles from files in any common format, links, photos and screenshots.

    Exit status: 0 for yes, 1 for a well-formed no, 2 for bad usage or unreadable input.
    """


def _interrupt(number: int, _frame: object) -> NoReturn:
    raise KeyboardInterrupt(number)


def run() -> None:
    """Run the command line. Being told to terminate tidies up just as Ctrl-C does."""
    signal.signal(signal.SIGTERM, _interrupt)
    ninefold(prog_name="ninefold")

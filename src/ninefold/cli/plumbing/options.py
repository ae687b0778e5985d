"""The arguments and options that several commands take."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, TypeAlias

import click

Callback: TypeAlias = Callable[..., None]

ADDED_RULES = "added_rules"
"""The name under which the command's context holds ``--variant``."""


def converted(convert: Callable[[Any], object]) -> Callable[..., object]:
    """An option's callback that converts any value given, and reports a ValueError as its fault."""

    def callback(_context: click.Context, _option: click.Parameter, value: object) -> object:
        try:
            return None if value is None else convert(value)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return callback


json_option = click.option("--json", "as_json", is_flag=True, help="Write one JSON object a line.")

givens_option = click.option(
    "--givens",
    metavar="PUZZLE",
    help="The puzzle without your digits, so that a wrong one can be named.",
)

output_option = click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    metavar="FILE",
    help="Write to FILE.",
)

_BATCH_OPTIONS = (
    click.option(
        "--jobs",
        "-j",
        type=click.IntRange(0, 1024),
        metavar="N",
        help="Work on N cores; 0 uses them all.  [default: 1]",
    ),
    click.option("--scheduler", metavar="ADDRESS", help="Work on the Dask cluster at ADDRESS."),
    output_option,
    click.option("--resume", is_flag=True, help="Finish the FILE that an interrupted run left."),
)


def examples(*commands: str) -> str:
    """An epilog that lists ``commands`` as they are typed."""
    return "\b\nExamples:\n" + "\n".join(f"  {command}" for command in commands)


def puzzles_argument(callback: Callback) -> Callback:
    """Add PUZZLES, as a tuple, and ``--variant``. ``Inputs`` applies that to whatever it reads."""

    @wraps(callback)
    def without_rules(**options: Any) -> None:
        del options[ADDED_RULES]
        callback(**options)

    variant_option = click.option(
        "--variant",
        ADDED_RULES,
        metavar="NAMES",
        default="",
        callback=converted(_checked_rules),
        help="Add rules to the puzzles: diagonal, windoku, disjoint, anti-knight, anti-king.",
    )
    return click.argument("puzzles", nargs=-1)(variant_option(without_rules))


def _checked_rules(names: str) -> str:
    from ninefold.variant import rule_names

    return ",".join(sorted(rule_names(names)))


def answer_options(callback: Callback) -> Callback:
    """Add ``--json``, and pass the command a ``batch`` that honours it."""

    @wraps(callback)
    def with_batch(**options: Any) -> None:
        from ninefold.cli.plumbing.batch import Batch

        names = ("as_json", "jobs", "scheduler", "output", "resume")
        batch = Batch(**{name: options.pop(name) for name in names if name in options})
        callback(batch=batch, **options)
        batch.exit()

    return json_option(with_batch)


def batch_options(callback: Callback) -> Callback:
    """As ``answer_options``, with ``--jobs``, ``--scheduler``, ``-o`` and ``--resume`` as well."""
    for option in reversed(_BATCH_OPTIONS):
        callback = option(callback)
    return answer_options(callback)

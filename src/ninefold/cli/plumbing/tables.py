"""Commands whose answers are the rows of a table."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from ninefold.cli.plumbing.documents import format_suffix
from ninefold.safe_text import csv_line

table_option = click.option(
    "--to",
    "layout",
    type=click.Choice(["csv", "jsonl"], case_sensitive=False),
    help="The table's format.  [default: as the name after -o says, .parquet included]",
)

_BY_SUFFIX = {".csv": "csv", ".jsonl": "jsonl", ".json": "jsonl", ".ndjson": "jsonl"}


def table_layout(asked: str | None, as_json: bool) -> str | None:
    """``csv`` or ``jsonl``, if an option or the name of the output file says so."""
    if as_json and asked == "csv":
        raise click.UsageError("give --to csv or --json, not both")
    output: Path | None = click.get_current_context().params.get("output")
    by_name = _BY_SUFFIX.get(format_suffix(output)) if output else None
    return "jsonl" if as_json else asked or by_name


def csv_row(row: Mapping[str, Any]) -> str:
    return csv_line(row.values())

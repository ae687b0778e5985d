"""``ninefold census``: the grids of a few entries, class by class."""

import json
import sys
from pathlib import Path

import click

from ninefold.census import MAX_ENTRIES, take_census
from ninefold.census.certificate import audit, certificate_of
from ninefold.cli.plumbing.answers import NO, YES
from ninefold.cli.plumbing.documents import save
from ninefold.cli.plumbing.options import examples, json_option


@click.command(
    epilog=examples(
        "ninefold census --entries 4",
        "ninefold census --entries 5 --certificate five.json",
        "ninefold census --verify five.json",
    )
)
@click.option(
    "--entries", type=click.IntRange(0, MAX_ENTRIES), metavar="K", help="The number of entries."
)
@click.option(
    "--certificate",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    metavar="FILE",
    help="Write a completion or a proof for every class to FILE.",
)
@click.option(
    "--verify",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Check the certificate in FILE instead, without the solver.",
)
@json_option
def command(
    entries: int | None, certificate: Path | None, verify: Path | None, as_json: bool
) -> None:
    """Sort all clash-free grids of K entries into classes, and find those with no solution.

    Two grids are in one class if relabelling digits, swapping rows, columns, bands or stacks, and
    transposing turn one into the other. Each inconsistent class is listed with its size.
    """
    faults: list[str] = []
    if entries is not None and verify is None:
        census = take_census(entries)
        if certificate is not None:
            save(certificate, certificate_of(census))
    elif verify is not None and entries is None and certificate is None:
        census, faults = audit(verify)
    else:
        raise click.UsageError("give --entries K, or --verify FILE by itself")
    if faults:
        click.echo(json.dumps({"errors": faults}) if as_json else "\n".join(faults))
        sys.exit(NO)
    if verify is not None and not as_json:
        click.echo("The certificate is right.")
    click.echo(json.dumps(census.to_json()) if as_json else census)
    sys.exit(YES if census else NO)

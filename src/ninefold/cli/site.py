"""``ninefold site``: write the game as static files."""

from pathlib import Path

import click

from ninefold.cli.plumbing.options import examples
from ninefold.serving import built_site, write_site


@click.command(epilog=examples("ninefold site public/sudoku"))
@click.argument("folder")
def command(folder: str) -> None:
    """Write the game to FOLDER, for any static host.

    It works under any sub-path. An earlier Ninefold site in FOLDER is updated; no other file is
    replaced, and none is deleted.
    """
    if not folder:
        raise click.UsageError("FOLDER is an empty name")
    write_site(built_site(), Path(folder))
    click.echo(f"Wrote the site to {folder}")

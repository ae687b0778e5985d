"""``ninefold site``: write the game as static files."""

from pathlib import Path

import click

from ninefold.cli.plumbing.options import examples
from ninefold.serving import built_site, write_site


@click.command(epilog=examples("ninefold site public/sudoku"))
@click.argument("folder", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Write the game to FOLDER, for any static host.

    It works under any sub-path. An earlier Ninefold site in FOLDER is updated; no other file is
    replaced, and none is deleted.
    """
    write_site(built_site(), folder)
    click.echo(f"Wrote the site to {folder}")

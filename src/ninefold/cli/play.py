"""``ninefold play``: serve the game to this machine's browser."""

import threading
import webbrowser
from contextlib import suppress

import click

from ninefold.cli.plumbing.options import examples
from ninefold.serving import built_site
from ninefold.serving.server import DEFAULT_PORT, SiteServer


@click.command(epilog=examples("ninefold play", "ninefold play --port 8000 --no-open"))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    metavar="N",
    help="Listen here; 0 takes any free port. The browser keeps saved games by port.",
)
@click.option("--no-open", is_flag=True, help="Print the address without opening a browser.")
def command(port: int, no_open: bool) -> None:
    """Play in your browser.

    The game is served to this machine only, until Ctrl-C. After one visit it also works at the
    same address with this command stopped.
    """
    with SiteServer(built_site(), port) as server, suppress(KeyboardInterrupt):
        click.echo(f"Ninefold is at {server.url} (Ctrl-C stops it)")
        if not no_open:
            # Some browsers keep their launcher waiting for as long as they run.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()

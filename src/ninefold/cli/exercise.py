"""``ninefold exercise``: write a blank exercise for LEGUP, and its link."""

import json
import sys
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import click

from ninefold.cli.plumbing.documents import save
from ninefold.cli.plumbing.options import examples, json_option, output_option
from ninefold.cli.plumbing.proofs import allow_option, exercise_in
from ninefold.errors import BudgetError
from ninefold.proof.files.links import GOAL_NAMES, Terms, from_terms, terms_of, to_link
from ninefold.proof.model.rules import Rule
from ninefold.proof.model.tree import Proof
from ninefold.proof.proving.exhaustive import QUICK
from ninefold.proof.proving.prover import finish


def _with_terms(start: Proof, asked: Terms, allowed: frozenset[Rule]) -> Proof:
    """The exercise with the terms that options set. A new goal drops the old one's cells."""
    stated = {name: value for name, value in asked.items() if value is not None}
    cleared = {"cells": "", "assume": False} if "goal" in stated else {}
    exercise = from_terms(terms_of(start) | cleared | stated)
    goal = exercise.goal
    if "cells" in stated and not goal.aim.is_about_cells:
        raise click.UsageError("--cells needs a --goal that is about cells, such as must-be")
    if "cells" in stated and not goal.aim.is_about_digits and any(digit for _, digit in goal.cells):
        raise click.UsageError("this goal takes cells without digits, such as R3C5")
    if "assume" in stated and not goal.aim.can_assume:
        raise click.UsageError("--assume goes with the goals must-be, can-be and one-value")
    return replace(exercise, rules=exercise.rules & allowed)


def _steps_needed(exercise: Proof) -> int | None:
    """The length of some proof. A false goal raises an error, so that it is never handed out."""
    try:
        return len(finish(exercise, effort=QUICK).steps)
    except BudgetError as error:
        click.echo(f"ninefold: take care, {error}", err=True)
        return None


def _site(_ctx: click.Context, _option: click.Parameter, address: str) -> str:
    try:
        is_address = urlsplit(address).scheme in ("http", "https") and urlsplit(address).hostname
    except ValueError:
        is_address = False
    if address and (not is_address or address.split() != [address]):
        raise click.BadParameter("give the site's address, such as https://example.edu/sudoku/")
    return address.partition("#")[0]


@click.command(
    epilog=examples(
        "ninefold exercise puzzle.sdk --goal must-be --cells R3C5=7 --assume -o week3.xml",
        "ninefold generate | ninefold exercise --allow direct --link --site https://example.edu/",
    )
)
@click.argument("puzzle", default="")
@click.option(
    "--goal",
    type=click.Choice(list(GOAL_NAMES)),
    metavar="GOAL",
    help=f"What to prove: {', '.join(GOAL_NAMES)}.  [default: every-solution]",
)
@click.option("--cells", metavar="R3C5=7,...", help="The goal's cells, with any digits.")
@click.option("--assume", is_flag=True, help="Let students assume that there is a solution.")
@allow_option
@click.option("--tag", metavar="TEXT", help="A name for the exercise, which LEGUP keeps.")
@click.option("--no-help", is_flag=True, help="Switch off the workbench's help.")
@click.option("--link", "as_link", is_flag=True, help="Write the link instead of XML.")
@click.option(
    "--site", default="", callback=_site, metavar="ADDRESS", help="Where the link should lead."
)
@output_option
@json_option
def command(
    puzzle: str,
    goal: str | None,
    cells: str | None,
    assume: bool,
    allowed: frozenset[Rule],
    tag: str | None,
    no_help: bool,
    as_link: bool,
    site: str,
    output: Path | None,
    as_json: bool,
) -> None:
    """Set PUZZLE as an exercise: a file that LEGUP opens, and a link to the workbench.

    A pipe gets the file, and a terminal the link. With -o, the link is printed as the file is
    saved. A goal that is false is refused.
    """
    switches = {"assume": True if assume else None, "help": False if no_help else None}
    asked = {"goal": goal, "cells": cells, "tag": tag} | switches
    exercise = _with_terms(exercise_in(puzzle), asked, allowed)
    steps = _steps_needed(exercise)
    link, xml = f"{site}#{to_link(exercise)}", exercise.to_xml()
    if output == Path("-"):
        output = None
    if output:
        save(output, f"{link}\n" if as_link else xml)
    if as_json:
        answer = {"puzzle": str(exercise.givens), "goal": str(exercise.goal), "steps": steps}
        click.echo(json.dumps(answer | {"link": link, "xml": xml}))
    elif output or as_link or sys.stdout.isatty():
        click.echo(link)
    else:
        click.echo(xml, nl=False)

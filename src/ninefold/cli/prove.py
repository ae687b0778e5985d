"""``ninefold prove``: write a proof."""

import json
import sys
from pathlib import Path

import click

from ninefold.cli.plumbing.documents import save
from ninefold.cli.plumbing.options import examples, json_option, output_option
from ninefold.cli.plumbing.proofs import exercise_in
from ninefold.proof.checking.checker import check
from ninefold.proof.proving.prover import prove


@click.command(
    epilog=examples(
        "ninefold prove puzzle.sdk -o proof.xml",
        "ninefold prove puzzle.sdk --cell R3C5 --outline",
        "ninefold daily | ninefold prove --not R3C5=4",
    )
)
@click.argument("puzzle", default="")
@click.option("--cell", metavar="R3C5", help="Prove only this cell's digit.")
@click.option("--not", "refute", metavar="R3C5=4", help="Prove only that the cell is not this.")
@click.option("--outline", is_flag=True, help="Write an indented outline instead of XML.")
@output_option
@json_option
def command(
    puzzle: str,
    cell: str | None,
    refute: str | None,
    outline: bool,
    output: Path | None,
    as_json: bool,
) -> None:
    """Prove that PUZZLE has one solution, none, or several, as a file that LEGUP opens.

    A terminal shows the outline. An exercise, as a LEGUP file or a link, gets a proof of its goal
    within its rules.
    """
    if cell is not None and refute is not None:
        raise click.UsageError("A proof has one goal: give --cell or --not, not both.")
    if output == Path("-"):
        output = None
    proof = prove(exercise_in(puzzle), cell=cell, refute=refute)
    verdict = check(proof)
    if output:
        save(output, f"{proof}\n" if outline else proof.to_xml())
    if as_json:
        click.echo(
            json.dumps({"puzzle": str(proof.givens), **verdict.to_json(), "xml": proof.to_xml()})
        )
    elif output:
        click.echo(f"{output}: {verdict}", err=True)
    elif outline or sys.stdout.isatty():
        click.echo(proof)
    else:
        click.echo(proof.to_xml(), nl=False)

"""``ninefold prove``: write a proof."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import click

from ninefold.cli.plumbing.documents import save
from ninefold.cli.plumbing.inputs import one_puzzle
from ninefold.cli.plumbing.options import examples, json_option, output_option
from ninefold.cli.plumbing.proofs import exercise_in
from ninefold.proof.checking.checker import check
from ninefold.proof.model.goals import Aim
from ninefold.proof.model.rules import ALL_RULES
from ninefold.proof.model.tree import Proof
from ninefold.proof.proving.prover import finish, prove


def _proof(puzzle: str, cell: str | None, refute: str | None) -> Proof:
    exercise = exercise_in(puzzle) or Proof(one_puzzle([puzzle] if puzzle else []))
    has_terms = exercise.goal.aim is not Aim.ALL_SOLUTIONS or exercise.rules != ALL_RULES
    if has_terms and cell is None and refute is None:
        return finish(exercise)
    return replace(prove(exercise.givens, cell=cell, refute=refute), tag=exercise.tag)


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

    A terminal shows the outline. A LEGUP file that sets a goal gets a proof of that goal.
    """
    if cell is not None and refute is not None:
        raise click.UsageError("A proof has one goal: give --cell or --not, not both.")
    if output == Path("-"):
        output = None
    proof = _proof(puzzle, cell, refute)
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

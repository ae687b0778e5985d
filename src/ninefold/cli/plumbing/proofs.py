"""What the commands about proofs share."""

import os
from dataclasses import replace
from pathlib import Path

import click

from ninefold.errors import UnreadableError
from ninefold.proof.files.reader import mentions_legup, read_proof
from ninefold.proof.files.verifier import contents
from ninefold.proof.model.rules import Rule, rules_named
from ninefold.proof.model.tree import Proof


def _rules(
    _ctx: click.Context, _option: click.Parameter, names: tuple[str, ...]
) -> frozenset[Rule]:
    try:
        return rules_named(names or None)
    except UnreadableError as error:
        raise click.BadParameter(str(error)) from None


allow_option = click.option(
    "--allow",
    "allowed",
    multiple=True,
    callback=_rules,
    metavar="RULES",
    help="Accept only these rules: names, ids or groups (direct, case, contradiction, merge), "
    "with commas between.",
)


def exercise_in(argument: str) -> Proof | None:
    """The LEGUP file that the argument names, if it names one, without its steps."""
    if not os.path.isfile(argument):  # noqa: PTH113  Unlike Path, it takes text of any length.
        return None
    document = contents(Path(argument))
    if not mentions_legup(document[:4096]):
        return None
    return replace(read_proof(document), steps=())

"""Fuzz the readers for longer than the tests do, and print each input that breaks one."""

import random
import traceback
from importlib import import_module

import click


@click.command(help=__doc__)
@click.option("--cases", default=100_000, type=click.IntRange(1), show_default=True)
@click.option("--seed", default=0, show_default=True)
def main(cases: int, seed: int) -> None:
    damage = import_module("tests.formats.damage")  # By name, since the tests have no types.
    rng, failures = random.Random(seed), 0
    for _ in range(cases):
        data = damage.damaged(rng.choice(damage.DOCUMENTS), rng)
        try:
            damage.check_survives(data)
        except Exception:
            failures += 1
            print(data, traceback.format_exc(limit=-1), sep="\n")
    print(f"{failures} of {cases:,} damaged documents broke a reader")
    raise SystemExit(bool(failures))


if __name__ == "__main__":
    main()

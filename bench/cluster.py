"""How rating scales on Dask, and what each chunk costs the client. It all runs on loopback."""

import os
import resource
import tempfile
import time
from functools import partial
from pathlib import Path

import click

from bench.loopback import LoopbackCluster
from bench.streaming import NINEFOLD, repeated
from bench.timing import corpus_option, machine, print_table, race, rounds_option, run_command
from ninefold.batch.cluster import Cluster

_CHUNKS = 1000


def _client_seconds_per_chunk(address: str) -> float:
    """The client's CPU time for a chunk that has no work in it."""
    with Cluster(address) as workers:
        started = time.process_time()
        for _ in workers.map(len, [b"." * 81] * _CHUNKS):
            pass
        return (time.process_time() - started) / _CHUNKS


def _client_share(command: list[str | Path]) -> float:
    """The share of one core that the command itself uses, start-up included."""
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    run_command(command)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    used = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return used / (time.perf_counter() - started)


@click.command(help=__doc__)
@click.option("--puzzles", default=30_000, type=click.IntRange(1), show_default=True)
@corpus_option
@rounds_option
def main(puzzles: int, corpus: Path, rounds: int) -> None:
    print(machine(), end="\n\n")
    with (
        tempfile.TemporaryDirectory() as folder,
        LoopbackCluster(1) as one,
        LoopbackCluster(2) as two,
    ):
        source = repeated(corpus / "solve" / "minimal.txt", puzzles, Path(folder))
        rate: list[str | Path] = [*NINEFOLD, "rate", source, "-o", os.devnull]
        commands = {
            "one process": rate,
            "--jobs 2": [*rate, "--jobs", "2"],
            "one worker": [*rate, "--scheduler", one.address],
            "two workers": [*rate, "--scheduler", two.address],
        }
        times = race(
            {name: partial(run_command, words) for name, words in commands.items()}, rounds
        )
        base = times["one worker"].seconds
        print_table(
            ["Rating on", "Puzzles a second", "Against one worker"],
            (
                [name, f"{puzzles / t.seconds:,.0f}", f"{base / t.seconds:.2f}x"]
                for name, t in times.items()
            ),
        )
        cost = _client_seconds_per_chunk(two.address)
        print(f"\nA chunk costs the client {1e3 * cost:.2f} ms of CPU besides its puzzles.")
        print(f"Feeding two workers takes {_client_share(commands['two workers']):.1%} of a core.")


if __name__ == "__main__":
    main()

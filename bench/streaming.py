"""The command line's own costs: start-up, threads, memory, and its share of the kernel's rate.

python -m bench.streaming [PART]...
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import click

from bench.timing import corpus_option, machine, print_table, race, rounds_option, run_command
from ninefold.kernel import search as kernel

NINEFOLD = (sys.executable, "-m", "ninefold")

# Enough puzzles of each set for start-up to be a small part of the run.
_SIZES = {"easy36": 10_000_000, "17clue": 10_000_000, "minimal": 10_000_000, "hardest": 300_000}


def repeated(sample: Path, puzzles: int, folder: Path) -> Path:
    """A file of so many puzzles, made by going round the sample."""
    lines = sample.read_bytes().splitlines(keepends=True)
    rounds, rest = divmod(puzzles, len(lines))
    path = folder / f"{sample.stem}-{puzzles}.txt"
    with path.open("wb") as file:
        file.writelines([b"".join(lines)] * rounds + lines[:rest])
    return path


def _solve(source: Path, output: Path, *options: str) -> int:
    """Solve file to file, and return the peak memory in bytes."""
    process = subprocess.Popen([*NINEFOLD, "solve", source, "-o", output, *options])
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode or (output.is_file() and output.stat().st_size != source.stat().st_size):
        raise click.ClickException(f"{source.name} was not solved")
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def _start_up(corpus: Path, folder: Path, rounds: int) -> None:
    file = repeated(corpus / "solve" / "minimal.txt", 1, folder)
    commands = {
        "python -c pass": (sys.executable, "-c", "pass"),
        "ninefold solve PUZZLE": (*NINEFOLD, "solve", file.read_text().strip()),
        "ninefold solve FILE": (*NINEFOLD, "solve", str(file)),
    }
    times = race(
        {name: partial(run_command, words) for name, words in commands.items()}, 4 * rounds
    )
    python = times["python -c pass"].seconds
    print_table(
        ["Command", "ms", "ms more than Python"],
        (
            [name, f"{1e3 * t.seconds:.0f}", f"{1e3 * (t.seconds - python):.0f}"]
            for name, t in times.items()
        ),
    )


def _in_kernel(sample: bytes, puzzles: int) -> None:
    rows, solutions = len(sample) // 82, bytearray(len(sample))
    for done in range(0, puzzles, rows):
        kernel.solve_rows(sample, min(rows, puzzles - done), 82, text=True, into=solutions)


def _rates(corpus: Path, folder: Path, rounds: int) -> None:
    def rows() -> Iterator[list[str]]:
        for name, puzzles in _SIZES.items():
            sample = corpus / "solve" / f"{name}.txt"
            source, output = repeated(sample, puzzles, folder), folder / "solutions.txt"
            runners: dict[str, Callable[[], object]] = {
                "kernel": partial(_in_kernel, sample.read_bytes(), puzzles),
                "default": partial(_solve, source, output),
                "one": partial(_solve, source, output, "--jobs=1"),
                "two": partial(_solve, source, output, "--jobs=2"),
                "copy": partial(shutil.copyfile, source, output),
            }
            times = race(runners, rounds, dict.fromkeys(runners, output))
            seconds = {key: time.seconds for key, time in times.items()}
            shares = [f"{seconds['kernel'] / seconds[key]:.0%}" for key in ("default", "one")]
            rate = f"{puzzles / seconds['kernel']:,.0f}"
            gain, copying = seconds["one"] / seconds["two"], seconds["copy"] / seconds["kernel"]
            yield [name, rate, *shares, f"{gain:.2f}x", f"{copying:.0%}"]
            for file in folder.iterdir():
                file.unlink()

    header = ["Set", "Kernel, a second", "Command", "With --jobs 1", "--jobs 2 over 1"]
    print_table([*header, "Copying the file, of the kernel's time"], rows())


def _scale(corpus: Path, folder: Path, rounds: int) -> None:
    sample, nowhere = corpus / "solve" / "minimal.txt", Path(os.devnull)
    sources = {f"{n:,}": repeated(sample, n, folder) for n in (1_000_000, 10_000_000)}
    times = race({n: partial(_solve, source, nowhere) for n, source in sources.items()}, rounds)
    print_table(
        ["Puzzles", "Seconds", "Peak MB"],
        ([n, f"{times[n].seconds:.2f}", f"{_solve(sources[n], nowhere) / 1e6:.0f}"] for n in times),
    )


_PARTS = {"start-up": _start_up, "rates": _rates, "scale": _scale}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(_PARTS)))
@corpus_option
@rounds_option
def main(parts: tuple[str, ...], corpus: Path, rounds: int) -> None:
    print(machine())
    for part in parts or _PARTS:
        print()
        with tempfile.TemporaryDirectory() as folder:
            _PARTS[part](corpus, Path(folder), rounds)


if __name__ == "__main__":
    main()

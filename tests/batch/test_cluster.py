"""Against a real scheduler and worker processes on loopback."""

import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import ninefold
from bench.loopback import LoopbackCluster
from ninefold.batch import cluster as module
from tests.cli.running import COMMAND, run
from tests.puzzles import CLASHING, CLASSIC, CLASSIC_SOLVED, THREE_SOLUTIONS

distributed = pytest.importorskip("distributed")

MIXED = f"{CLASSIC}\n{THREE_SOLUTIONS}\n" * 20 + f"{CLASHING}\n123\n" + f"{CLASSIC}\n" * 20


@pytest.fixture(scope="module")
def cluster():
    with LoopbackCluster(2) as running:
        yield running


def test_commands_give_what_one_process_gives(cluster, tmp_path):
    for student in ("ada", "bob"):
        (tmp_path / student).mkdir()
        (tmp_path / student / "proof.xml").write_text(ninefold.prove(CLASSIC).to_xml())
    for words in (
        ["solve"],
        ["rate", "--json"],
        ["generate", "-n", 30, "--seed", 1],
        ["grade", tmp_path],
    ):
        alone = run(*words, stdin=MIXED)
        assert len(alone.lines) >= 3
        assert run(*words, "--scheduler", cluster.address, stdin=MIXED) == alone


def test_the_library_takes_the_clusters_executor(cluster):
    with distributed.Client(cluster.address, set_as_default=False) as client:
        results = list(ninefold.solve_many(MIXED, executor=client.get_executor()))
    assert results == list(ninefold.solve_many(MIXED))


def _started(address):
    """A run that has given its first answer, and that lasts as long as its input is open."""
    process = subprocess.Popen(
        [*COMMAND, "solve", "--method", "brute", "--scheduler", address],
        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
    )  # fmt: skip
    print(CLASSIC, file=process.stdin, flush=True)
    assert process.stdout.readline() == CLASSIC_SOLVED + "\n"
    return process


def test_a_dead_worker_loses_nothing_and_a_dead_scheduler_is_an_error():
    # Each of these has its own solution, so that a lost or a repeated line would show.
    puzzles = ninefold.solutions("." * 81, 1200)
    solutions = [str(puzzle) for puzzle in puzzles]
    lines = "".join(f"{solution[:20]}{'.' * 9}{solution[29:]}\n" for solution in solutions)
    with LoopbackCluster(2) as cluster:
        with _started(cluster.address) as process:
            process.stdin.write(lines[: 82 * 600])
            process.stdin.flush()
            cluster.workers[0].kill()
            rest, errors = process.communicate(lines[82 * 600 :])
        assert (process.returncode, errors, rest.split()) == (0, "", solutions)

        with _started(cluster.address) as process:
            cluster.scheduler.kill()
            rest, errors = process.communicate(lines)
        assert (process.returncode, rest) == (2, "")
        assert (
            errors == f"ninefold: the connection to the scheduler at {cluster.address} was lost\n"
        )


def test_no_worker_or_one_with_another_version_is_an_error(tmp_path, monkeypatch):
    ignored = shutil.ignore_patterns("site", "__pycache__")
    shutil.copytree(Path(ninefold.__file__).parent, tmp_path / "ninefold", ignore=ignored)
    (tmp_path / "ninefold" / "version.py").write_text('__version__ = "0.0.1"')
    with LoopbackCluster(0) as cluster:
        with monkeypatch.context() as patch:
            patch.setattr(module, "IDLE_SECONDS", 0.3)
            ran = run("solve", CLASSIC, "--scheduler", cluster.address)
        assert (ran.status, ran.stdout) == (2, "")
        assert "has had no workers" in ran.stderr

        cluster.add_worker(PYTHONPATH=str(tmp_path))
        cluster.wait_for_workers(1)
        ran = run("solve", CLASSIC, "--scheduler", cluster.address)
        assert (ran.status, ran.stdout) == (2, "")
        assert "a worker has version 0.0.1 of Ninefold" in ran.stderr
        with distributed.Client(cluster.address, set_as_default=False) as client:
            results = ninefold.solve_many([CLASSIC], executor=client.get_executor())
            with pytest.raises(ninefold.NinefoldError, match=r"a worker has version 0\.0\.1"):
                next(results)


@pytest.mark.parametrize("listens", [False, True])
def test_a_refusing_or_silent_port_is_an_error_that_spares_the_output(
    listens, tmp_path, monkeypatch
):
    monkeypatch.setattr(module, "CONNECT_SECONDS", 0.3)
    (output := tmp_path / "out").write_text("precious")
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        if listens:
            held.listen()
        address = f"tcp://127.0.0.1:{held.getsockname()[1]}"
        ran = run("solve", CLASSIC, "--scheduler", address, "-o", output)
    assert ran == (2, "", f"ninefold: no Dask scheduler could be reached at {address}\n")
    assert output.read_text() == "precious"


@pytest.mark.parametrize("address", ["", "pigeon://127.0.0.1:1", "127.0.0.1:port"])
def test_what_is_no_address_is_an_error(address):
    ran = run("solve", CLASSIC, "--scheduler", address)
    assert ran.status == 2
    assert "is not a scheduler's address" in ran.stderr


def test_without_dask_the_error_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "ninefold[dask]" in run("solve", CLASSIC, "--scheduler", "unused").stderr

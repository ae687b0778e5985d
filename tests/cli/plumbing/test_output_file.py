import gzip
import json
import signal
import subprocess
import time

import pytest

import ninefold
from tests.cli.running import COMMAND, files_limited_to, run, run_process, unix_only
from tests.puzzles import CLASHING, CLASSIC, CLASSIC_SOLVED, THREE_SOLUTIONS

SOLUTIONS = [str(solution) for solution in ninefold.solutions("." * 81, 200)]
LINES = [f"{CLASHING}\n", *(f".{solution[1:]}\n" for solution in SOLUTIONS)]
ANSWERS = "no solution\n" + "".join(f"{solution}\n" for solution in SOLUTIONS)


@pytest.fixture
def source(tmp_path):
    (path := tmp_path / "puzzles").write_text("".join(LINES))
    return path


@pytest.fixture
def output(tmp_path):
    return tmp_path / "out"


def test_a_finished_run_leaves_only_its_file(source, output):
    output.write_text("older and longer\n" * 9000)
    assert run("solve", source, "-o", output)[:2] == (1, "")
    assert output.read_text() == ANSWERS
    assert sorted(path.name for path in output.parent.iterdir()) == ["out", "puzzles"]


@unix_only
def test_the_input_is_never_erased(source):
    (link := source.with_name("link")).symlink_to(source)
    assert run("solve", source, "-o", link).status == 2
    assert source.read_text() == "".join(LINES)


@unix_only
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
@pytest.mark.parametrize("options", [[], ["--to", "prolog"]])
def test_an_interrupted_run_leaves_whole_answers_and_resumes(source, output, stop, options):
    whole, half = (run("solve", *options, stdin="".join(LINES[:n])).stdout for n in (None, 100))
    command = [*COMMAND, "solve", *options, "-o", output]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        process.stdin.write("".join(LINES[:100]).encode())
        process.stdin.flush()
        while not output.exists() or output.read_text() != half:
            time.sleep(0.01)
        process.send_signal(signal.Signals[stop])
        assert process.wait() != 0
    assert half.startswith(output.read_text()) and output.read_text().endswith("\n")
    assert run("solve", source, *options, "-o", output, "--resume", "--jobs", 0).status == 1
    assert output.read_text() == whole
    assert not output.with_name("out.resume").exists()


@unix_only
def test_a_full_disk_is_an_error_that_leaves_whole_lines(source, output):
    ran = run_process("solve", source, "-o", output, preexec_fn=files_limited_to(9000))
    assert ran.status == 2
    assert ran.stderr.endswith(f"ninefold: {output}: File too large\n")
    assert ANSWERS.startswith(output.read_text()) and output.read_text().endswith("\n")
    assert output.with_name("out.resume").exists()
    run("solve", source, "-o", output, "--resume")
    assert output.read_text() == ANSWERS


@pytest.mark.parametrize("kept", [None, 0, 5, 12, 5000, len(ANSWERS)])
def test_a_file_without_its_state_is_resumed_from_its_whole_lines(source, output, kept):
    if kept is not None:
        output.write_bytes(ANSWERS[:kept].encode())
    assert run("solve", source, "-o", output, "--resume").status == 1
    assert output.read_text() == ANSWERS


def _save_first_version(output, **changes):
    output.write_bytes(f"{CLASSIC_SOLVED}\nhalf a li".encode())
    state = {
        "version": 1,
        "command": {"command": "solve", "--json": "False", "--method": "kernel"},
        "remembered": {},
        "items": 1,
        "size": 82,
        "status": 0,
        "tallies": {"multiple": 0},
    }
    output.with_name("out.resume").write_text(json.dumps(state | changes))


def test_a_state_of_version_1_is_resumed(output):
    _save_first_version(output)
    assert run("solve", CLASSIC, CLASHING, "-o", output, "--resume").status == 1
    assert output.read_text() == f"{CLASSIC_SOLVED}\nno solution\n"


@pytest.mark.parametrize(
    ("words", "changes", "cause"),
    [
        (["solve", THREE_SOLUTIONS], {}, "does not hold the answers to this input"),
        (["solve", CLASSIC], {"items": 5}, "more answers than this input has items"),
        (["solve", CLASSIC, "--json"], {}, "a different --json"),
        (["count", CLASSIC], {}, "a different command"),
        (["solve", CLASSIC], {"version": 2}, "a later version"),
        (["solve", CLASSIC], {"size": "big"}, "is damaged"),
        (["solve", CLASSIC], {"tallies": 3}, "is damaged"),
    ],
)
def test_another_runs_file_is_refused_and_left_alone(output, words, changes, cause):
    _save_first_version(output, **changes)
    ran = run(*words, "-o", output, "--resume")
    assert ran.status == 2
    assert cause in ran.stderr
    assert output.read_text() == f"{CLASSIC_SOLVED}\nhalf a li"


@unix_only
def test_a_random_seed_is_kept_for_the_rest_of_the_run(output):
    assert (
        run_process("generate", "-n", 40, "-o", output, preexec_fn=files_limited_to(2000)).status
        == 2
    )
    start = output.read_text()
    assert run("generate", "-n", 40, "-o", output, "--resume").status == 0
    assert start and output.read_text().startswith(start)
    assert len(set(output.read_text().split())) == 40


MIXED = [CLASSIC, THREE_SOLUTIONS, CLASSIC, CLASHING, THREE_SOLUTIONS, CLASSIC]


@pytest.mark.parametrize("share", [0.1, 0.5, 0.9, 1])
@pytest.mark.parametrize(
    "words",
    [
        ["count", *MIXED],
        ["count", "--json", *MIXED],
        ["check", *MIXED[:3]],
        ["solve", "--to", "prolog", *MIXED],
        ["solve", "--all", "123", *MIXED],
        ["rate", "--level-only", *MIXED],
        ["generate", "-n", 4, "--seed", 1, "--to", "grid"],
        ["generate", "-n", 4, "--seed", 1, "--to", "json"],
    ],
    ids=lambda words: " ".join(map(str, words))[:20],
)
def test_without_its_state_a_run_ends_as_an_unbroken_one(output, words, share):
    unbroken = run(*words)
    output.write_bytes(unbroken.stdout[: round(share * len(unbroken.stdout))].encode())
    assert run(*words, "-o", output, "--resume").status == unbroken.status
    assert output.read_text() == unbroken.stdout


@pytest.mark.parametrize("text", ["a shopping list\n", ANSWERS + ANSWERS, ANSWERS[:-3] + "55\n"])
def test_a_strange_file_without_a_state_is_left_alone(source, output, text):
    output.write_bytes(text.encode())
    assert run("solve", source, "-o", output, "--resume").status == 2
    assert output.read_text() == text


@pytest.mark.parametrize("kept", [0, 1, 30, 60, -3, None])
def test_gzip_is_resumed_from_its_whole_members(source, tmp_path, kept):
    packed = gzip.compress(ANSWERS[:12].encode()) + gzip.compress(ANSWERS[12:176].encode())
    (output := tmp_path / "out.gz").write_bytes(packed[:kept])
    assert run("solve", source, "-o", output, "--resume").status == 1
    assert gzip.decompress(output.read_bytes()).decode() == ANSWERS


@unix_only
def test_interrupted_gzip_is_whole_and_is_resumed_from_its_state(tmp_path):
    words = ["generate", "-n", 10**9, "--level", "easy", "-o", output := tmp_path / "out.gz"]
    with subprocess.Popen([*COMMAND, *map(str, words)]) as process:
        while not output.exists() or not output.stat().st_size:
            time.sleep(0.01)
        process.terminate()
    start = gzip.decompress(output.read_bytes())
    state = json.loads((tmp_path / "out.gz.resume").read_text())
    assert len(start) == 82 * state["items"] > 0
    state["command"]["--number"] = str(number := state["items"] + 2)
    (tmp_path / "out.gz.resume").write_text(json.dumps(state))
    assert run("generate", "-n", number, *words[3:], "--resume").status == 0
    whole = gzip.decompress(output.read_bytes())
    assert whole.startswith(start) and len(whole) == 82 * number


def test_plain_text_begun_under_a_gz_name_is_finished_as_it_began(tmp_path):
    (output := tmp_path / "out.gz").write_bytes(f"{CLASSIC_SOLVED}\n".encode())
    assert run("solve", CLASSIC, CLASHING, "-o", output, "--resume").status == 1
    assert output.read_text() == f"{CLASSIC_SOLVED}\nno solution\n"


def test_gzip_of_nothing_is_still_gzip(tmp_path):
    run("generate", "-n", 0, "-o", tmp_path / "out.gz")
    assert (tmp_path / "out.gz").read_bytes().startswith(b"\x1f\x8b")


@pytest.mark.parametrize("name", ["check", "explain", "steps"])
def test_the_first_releases_wording_is_kept_and_gone_on_from(output, name):
    def resumed(puzzles):
        output.write_text(begun)
        command = {"command": name, "--json": "True"}
        state = {"version": 1, "command": command, "items": 1, "size": len(begun)}
        output.with_name("out.resume").write_text(json.dumps(state))
        return run(name, "--json", "-o", output, "--resume", stdin="\n".join(puzzles))

    other = LINES[1].strip()
    begun = json.dumps({"puzzle": CLASSIC, "text": "In older words."}) + "\n"
    assert "does not hold the answers" in resumed([other, CLASSIC]).stderr
    assert "an earlier version began this file" in resumed([CLASSIC, other]).stderr
    assert output.read_text() == begun + run(name, "--json", other).stdout

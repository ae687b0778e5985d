import gzip
import os
import stat

import pytest

from ninefold.cli.plumbing.documents import document, save
from tests.cli.running import files_limited_to, run, run_process, unix_only
from tests.puzzles import CLASSIC

WRITING = [
    ["print", CLASSIC, "-o"],
    ["prove", CLASSIC, "-o"],
    ["check", CLASSIC, "--proof"],
    ["census", "--entries", 2, "--certificate"],
    ["convert", CLASSIC, CLASSIC, "--to", "grid", "-o"],
]


@unix_only
@pytest.mark.parametrize("words", WRITING, ids=lambda words: words[0])
def test_a_full_disk_leaves_the_old_document_whole_and_nothing_else(words, tmp_path):
    (old := tmp_path / "old").write_text("the old one")
    ran = run_process(*words, old, preexec_fn=files_limited_to(100))
    assert (ran.status, ran.stderr) == (2, f"ninefold: {old}: File too large\n")
    assert (list(tmp_path.iterdir()), old.read_text()) == ([old], "the old one")


@pytest.mark.parametrize("words", [*WRITING[1:], ["solve", CLASSIC, "--json", "-o"]])
def test_a_name_ending_in_gz_gets_the_same_bytes_gzipped(words, tmp_path):
    assert run(*words, tmp_path / "a.txt").status == run(*words, tmp_path / "a.GZ").status == 0
    assert gzip.decompress((tmp_path / "a.GZ").read_bytes()) == (tmp_path / "a.txt").read_bytes()


def test_the_extension_under_gz_still_counts(tmp_path):
    run("print", CLASSIC, "-o", tmp_path / "a.svg.gz")
    assert b"<svg" in gzip.decompress((tmp_path / "a.svg.gz").read_bytes())[:200]


@pytest.mark.parametrize("words", WRITING[:4], ids=lambda words: words[0])
def test_a_document_is_never_written_under_parquets_name(words, tmp_path):
    ran = run(*words, tmp_path / "a.parquet")
    assert (ran.status, list(tmp_path.iterdir())) == (2, [])
    assert "Parquet" in ran.stderr


def test_an_interruption_leaves_the_old_document(tmp_path):
    (old := tmp_path / "old").write_text("the old one")
    with pytest.raises(KeyboardInterrupt), document(old) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert (list(tmp_path.iterdir()), old.read_text()) == ([old], "the old one")


@unix_only
def test_a_link_and_the_permissions_stay(tmp_path):
    (old := tmp_path / "old").write_text("the old one")
    old.chmod(0o600)
    (link := tmp_path / "link").symlink_to(old)
    save(link, "new\n")
    assert (link.is_symlink(), old.read_bytes()) == (True, b"new\n")
    assert stat.S_IMODE(old.stat().st_mode) == 0o600


@unix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    save(pipe, "through")
    assert (os.read(reader, 99), pipe.is_fifo()) == (b"through", True)
    os.close(reader)


def test_a_missing_folder_is_reported_by_the_documents_name(tmp_path):
    ran = run("prove", CLASSIC, "-o", path := tmp_path / "missing" / "p.xml")
    assert (ran.status, ran.stderr) == (2, f"ninefold: {path}: No such file or directory\n")

import os
import re
import signal
import subprocess
import sys
import time
from urllib.request import ProxyHandler, build_opener

import pytest

from ninefold import serving
from ninefold.serving.server import SiteServer
from tests.cli.running import COMMAND, files_limited_to, run, run_process, unix_only

PAGE = "<title>Ninefold</title>"


@pytest.fixture
def site(tmp_path, monkeypatch):
    folder = tmp_path / "installed"
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_text(PAGE)
    (folder / "assets" / "new.js").write_text("new")
    monkeypatch.setattr(serving, "SITE", folder)
    return folder


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_play_serves_the_game_opens_a_browser_and_stops_quietly(tmp_path):
    opened = tmp_path / "opened"
    recorder = f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])"
    (tmp_path / "browser.py").write_text(recorder)
    environment = os.environ | {"BROWSER": f"{sys.executable} {tmp_path / 'browser.py'} %s"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "play", "--port", "0"], env=environment, **pipes) as play:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", play.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(url) as response:
                assert PAGE.encode() in response.read()
            while not (opened.exists() and opened.read_text()):
                time.sleep(0.05)
            assert opened.read_text() == url
        finally:
            play.send_signal(signal.SIGTERM)
        assert (play.wait(), play.stderr.read()) == (0, "")


def test_play_explains_a_port_in_use(site):
    with SiteServer(site, 0) as other:
        ran = run("play", "--no-open", "--port", other.server_address[1])
    assert ran.status == 2
    assert "is in use" in ran.stderr


@unix_only
def test_a_full_disk_leaves_an_earlier_site_whole(tmp_path):
    def sizes():
        return {path: path.stat().st_size for path in tmp_path.rglob("*") if path.is_file()}

    run("site", tmp_path)
    before = sizes()
    ran = run_process("site", tmp_path, preexec_fn=files_limited_to(1000))
    assert (ran.status, sizes()) == (2, before)
    assert ran.stderr.startswith(f"ninefold: {tmp_path}")


def test_site_updates_an_earlier_copy_and_deletes_nothing(site, tmp_path):
    folder = tmp_path / "public" / "sudoku"
    assert run("site", folder).status == 0
    (folder / "assets" / "old.js").write_text("old")
    (site / "index.html").write_text(PAGE + "later")
    assert run("site", folder).status == 0
    assert (folder / "index.html").read_text() == PAGE + "later"
    assert sorted(path.name for path in (folder / "assets").iterdir()) == ["new.js", "old.js"]


def test_site_does_not_overwrite_another_site_or_a_file(site, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    for target, reason in [
        (tmp_path, "not a Ninefold site"),
        (tmp_path / "index.html", "is a file"),
        (site / "assets", "inside the installed site"),
    ]:
        ran = run("site", target)
        assert (ran.status, reason in ran.stderr) == (2, True)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_checkout_without_the_game_says_how_to_build_it(site):
    (site / "index.html").unlink()
    assert "python -m buildtools.site" in run("play").stderr

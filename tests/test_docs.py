"""The README and the docs are run: ``pycon`` blocks as doctests, ``console`` blocks in a shell."""

import doctest
import os
import re
import subprocess
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
LENIENT = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def with_examples(language):
    return [pytest.param(page, id=page.name) for page in PAGES if blocks(page, language)]


def run_console_blocks(page, folder):
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    for block in blocks(page, "console"):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, _, expected = example.replace("\\\n", "").partition("\n")
            done = subprocess.run(
                ["bash", "-c", command],
                cwd=folder,
                env={**os.environ, "PATH": path},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
            )
            yield command, expected, done


@pytest.mark.parametrize("page", with_examples("console"))
def test_each_command_prints_what_the_page_shows(page, tmp_path):
    for command, expected, done in run_console_blocks(page, tmp_path):
        assert doctest.OutputChecker().check_output(expected, done.stdout, LENIENT), (
            f"$ {command}\n{done.stdout}{done.stderr}"
        )
        assert done.returncode < 2 or expected, f"$ {command}\n{done.stderr}"


@pytest.mark.parametrize("page", with_examples("pycon"))
def test_each_python_example_gives_what_the_page_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(source, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=LENIENT).run(examples).failed == 0


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_between_pages_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []

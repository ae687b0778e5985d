import pytest

from tests.cli.running import run
from tests.render.reading import pages_of


@pytest.fixture
def printed(tmp_path):
    def pages(puzzles, *options):
        file = tmp_path / "book.pdf"
        ran = run("print", "-o", file, *options, stdin="\n".join(map(str, puzzles)))
        assert ran.status == 0, ran.stderr
        return pages_of(file.read_bytes())

    return pages

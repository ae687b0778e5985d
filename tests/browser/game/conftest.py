import pytest

from tests.browser.game.player import PYTHON, Player


@pytest.fixture
def new_player(new_page):
    """Python is kept away unless asked for: play must not need it, and it is dear to start."""

    def make(python=False, **options):
        page = new_page(**options)
        if not python:
            page.context.route(PYTHON, lambda route: route.abort())
        return Player(page)

    return make


@pytest.fixture
def player(new_player):
    """A player who has opened the classic puzzle, without Python."""
    return new_player().open()

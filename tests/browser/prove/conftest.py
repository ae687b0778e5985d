import pytest

from tests.browser.prove.student import Student


@pytest.fixture
def student(page):
    return Student(page)

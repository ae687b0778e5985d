import pytest

from ninefold.kernel import library


@pytest.fixture(params=library.available_paths())
def every_path(request, monkeypatch):
    """Run the test once on each vector path that this processor has."""
    monkeypatch.setenv("NINEFOLD_VECTOR", request.param)
    library.vector_path.cache_clear()
    library.functions.cache_clear()
    yield request.param
    library.vector_path.cache_clear()
    library.functions.cache_clear()

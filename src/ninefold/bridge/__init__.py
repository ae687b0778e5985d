"""The page's calls. ``"hints.hint"`` is the function ``hint`` in this package's ``hints``.

A call takes keyword arguments and returns plain data, so a new module here needs no registration.
"""

import json
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from ninefold.errors import NinefoldError


def answer(name: str, request: str, attached: Any = None) -> str:
    """Run a call on a JSON object of arguments, and give its result or its refusal as JSON.

    ``attached`` is a JavaScript array of bytes, too large for JSON, and is the first argument.
    """
    module, _, function = name.partition(".")
    call = getattr(import_module(f"{__name__}.{module}"), function)
    data = [] if attached is None else [attached.to_bytes()]
    try:
        return json.dumps({"result": call(*data, **json.loads(request))})
    except NinefoldError as error:
        return json.dumps({"refusal": str(error)})


def import_calls() -> None:
    """Import every call's module, so that the page's snapshot of Python holds them ready."""
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")

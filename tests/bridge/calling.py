import json

from ninefold.bridge import answer


def call(name, **request):
    """A call as the page makes it: JSON in, JSON out."""
    return json.loads(answer(name, json.dumps(request)))

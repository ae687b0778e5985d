"""XML from strangers: no DOCTYPE (so no entities), bounded depth and size, and line numbers."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, NoReturn
from xml.parsers import expat

from ninefold.errors import UnreadableError

MAX_DEPTH = 32
MAX_BYTES = 64 << 20
"""For a document that is held whole. One that is streamed may be of any length."""
MAX_TAG_BYTES = 1 << 20


class Element(NamedTuple):
    """An element. Most formats keep their data in attributes, so its text is kept only if asked."""

    tag: str
    attributes: dict[str, str]
    line: int
    children: list["Element"]
    texts: list[str] | None = None

    @property
    def text(self) -> str:
        return "".join(self.texts or ())

    def named(self, tag: str) -> list["Element"]:
        """The children that have this tag."""
        return [child for child in self.children if child.tag == tag]


def parse(document: str | bytes, *, max_bytes: int = MAX_BYTES, with_text: bool = False) -> Element:
    """The root of a whole document.

    >>> parse('<a>\\n<b x="1"/></a>').named("b")
    [Element(tag='b', attributes={'x': '1'}, line=2, children=[], texts=None)]
    """
    if len(document) > max_bytes:
        raise UnreadableError(f"the XML is larger than the limit of {max_bytes:,} bytes")
    encoding = None
    if isinstance(document, str):
        document, encoding = document.encode(errors="replace"), "utf-8"
    blocks = (document[at : at + MAX_TAG_BYTES] for at in range(0, len(document), MAX_TAG_BYTES))
    ((_, root),) = elements(blocks, encoding, with_text, as_tree=True)
    return root


def elements(
    blocks: Iterable[bytes], encoding: str | None, with_text: bool = False, as_tree: bool = False
) -> Iterator[tuple[int, Element]]:
    """Each element as it opens, childless, with its depth; the root's is 0.

    ``encoding`` overrides the declared one. What precedes a fault is yielded before it is raised.
    With ``as_tree`` only the root is yielded, and the others are added to their parents.
    """
    parser = expat.ParserCreate(encoding)
    opened: list[tuple[int, Element]] = []
    path: list[Element] = []
    fed = 0

    def refuse(reason: str) -> NoReturn:
        raise UnreadableError(reason, parser.CurrentLineNumber)

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(path) == MAX_DEPTH:
            refuse(f"the XML is nested more than {MAX_DEPTH} deep")
        element = Element(tag, attributes, parser.CurrentLineNumber, [], [] if with_text else None)
        if as_tree and path:
            path[-1].children.append(element)
        else:
            opened.append((len(path), element))
        path.append(element)

    def keep(text: str) -> None:
        if (texts := path[-1].texts) is not None:
            texts.append(text)

    def feed(block: bytes, final: bool) -> Iterator[tuple[int, Element]]:
        try:
            parser.Parse(block, final)
        except expat.ExpatError as error:
            reason = f"the XML is broken: {expat.ErrorString(error.code)}"
            raise UnreadableError(reason, error.lineno) from None
        except UnreadableError:
            raise
        except (LookupError, ValueError):
            refuse("the XML declares an encoding that cannot be read; save it as UTF-8")
        finally:
            yield from opened
            opened.clear()

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _tag: path.pop()
    parser.CharacterDataHandler = keep if with_text else None
    parser.StartDoctypeDeclHandler = lambda *_: refuse("XML with a DOCTYPE is not accepted")
    for block in blocks:
        yield from feed(block, False)
        fed += len(block)
        if fed - parser.CurrentByteIndex > 2 * MAX_TAG_BYTES:
            refuse(f"an XML tag or comment is longer than {MAX_TAG_BYTES:,} bytes")
    yield from feed(b"", True)

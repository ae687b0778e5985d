"""Text that may be a SadMan file, in which a puzzle is followed by sections that belong to it."""

from collections.abc import Iterable

from ninefold.errors import UnreadableError
from ninefold.formats.programs import sadman
from ninefold.formats.record import Reading, Record
from ninefold.formats.text.reader import TextReader


class SectionReader(TextReader):
    """After a ``[Puzzle]`` line, it holds the puzzle back until its sections have been read."""

    _held: list[Reading] | None = None
    _sections: sadman.Sections | None = None

    def feed(self, text: str, line: int) -> Iterable[Reading]:
        if "[" in text and sadman.opens_puzzle(text.strip()):
            self.plain_puzzle = None
            finished, self._held = self.close(), []
            return finished
        if self._held is None:
            return TextReader.feed(self, text, line)
        if self._sections is None and sadman.opens_later_section(text.strip()):
            self._sections = sadman.Sections()
        if self._sections is not None:
            self._sections.add(text.strip(), line)
            return ()
        self._held += super().feed(text, line)
        self.plain_puzzle = None
        finished, self._held = self._held[:-1], self._held[-1:]
        return finished

    def pause(self) -> list[Reading]:
        return [] if self._held is not None else super().pause()

    def close(self) -> list[Reading]:
        readings = [*(self._held or []), *super().close()]
        if self._sections and readings and isinstance(last := readings[-1], Record):
            try:
                readings[-1] = self._sections.applied_to(last)
            except UnreadableError as error:
                readings[-1] = error
        self._held = self._sections = None
        return readings

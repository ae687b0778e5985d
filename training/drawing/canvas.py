"""A picture to draw on. Points are ``x + y * 1j``, and colours are red, green and blue."""

from collections.abc import Sequence

import cv2
import numpy as np

from training.drawing.fonts import Mask

Colour = tuple[float, float, float]


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour that is ``share`` of the way from the first to the second."""
    red, green, blue = (one + share * (two - one) for one, two in zip(first, second, strict=True))
    return red, green, blue


def lightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


class Canvas:
    def __init__(self, side: int, colour: Colour) -> None:
        self.image = np.empty((side, side, 3), np.uint8)
        cv2.rectangle(self.image, (0, 0), (side, side), colour, -1)

    def box(self, start: complex, end: complex, colour: Colour, radius: float = 0) -> None:
        """Fill a rectangle, perhaps with round corners."""
        (left, top), (right, bottom), inset = _whole(start), _whole(end), round(radius)
        cv2.rectangle(self.image, (left + inset, top), (right - 1 - inset, bottom - 1), colour, -1)
        if inset:
            cv2.rectangle(
                self.image, (left, top + inset), (right - 1, bottom - 1 - inset), colour, -1
            )
            for x in (left + inset, right - 1 - inset):
                for y in (top + inset, bottom - 1 - inset):
                    cv2.circle(self.image, (x, y), inset, colour, -1, cv2.LINE_AA)

    def rule(self, start: complex, end: complex, colour: Colour, width: int) -> None:
        """A crisp line, across or down."""
        corner = (1 + 1j) * (width // 2)
        self.box(start - corner, end - corner + (1 + 1j) * width, colour)

    def line(self, points: Sequence[complex], colour: Colour, width: int) -> None:
        path = np.array([_whole(point) for point in points], np.int32)
        cv2.polylines(self.image, [path], False, colour, width, cv2.LINE_AA)

    def circle(self, middle: complex, radius: float, colour: Colour, width: int = -1) -> None:
        cv2.circle(self.image, _whole(middle), round(radius), colour, width, cv2.LINE_AA)

    def text(self, words: str, start: complex, height: float, colour: Colour, bold: int) -> None:
        font = cv2.FONT_HERSHEY_SIMPLEX
        cv2.putText(self.image, words, _whole(start), font, height / 22, colour, bold, cv2.LINE_AA)

    def stamp(
        self, mask: Mask, middle: complex, height: float, colour: Colour, stretch: float = 1
    ) -> None:
        """Paint a shape at a size. One that crosses the edge is left out."""
        rows = max(2, round(height))
        columns = max(1, round(stretch * height * mask.shape[1] / mask.shape[0]))
        left, top = _whole(middle - complex(columns, rows) / 2)
        if min(left, top) < 0 or max(left + columns, top + rows) > len(self.image):
            return
        cover = cv2.resize(mask, (columns, rows), interpolation=cv2.INTER_AREA)[..., None] / 255
        under = self.image[top : top + rows, left : left + columns]
        under[:] = under + cover * (np.array(colour) - under)


def _whole(point: complex) -> tuple[int, int]:
    return round(point.real), round(point.imag)

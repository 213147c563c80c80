"""Finding the side of a point where its label covers least. Lengths are in points, from the axes' lower left."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy
from matplotlib.path import Path
from matplotlib.transforms import Bbox

from surd.rendering.plots.lettering import width_of

Point: TypeAlias = tuple[float, float]

_MARKER = 3.0
_LINE = 10.0


class Room:
    def __init__(self, size: Point, points: Sequence[Point], lines: Sequence[Sequence[Point]]) -> None:
        self.height = size[1]
        self.lines = [Path(line) for line in lines if len(line) > 1]
        self.taken = numpy.array([(x - _MARKER, y - _MARKER, x + _MARKER, y + _MARKER) for x, y in points]).reshape(
            -1, 4
        )

    def beside(self, point: Point, text: str) -> Point:
        """The offset from the point to its label's lower left corner. That room is taken from then on."""
        wide, high = 0.9 * width_of(text), _LINE * (text.count("\n") + 1)
        right, left, above, below = 3.5, -3.5 - wide, 2.0, -3.0 - high
        offsets = [(right, above), (right, below), (left, above), (left, below)]
        offsets += [(right + 2, -high / 2), (left - 2, -high / 2), (-wide / 2, above + 2), (-wide / 2, below - 2)]
        boxes = {(x, y): (point[0] + x, point[1] + y, point[0] + x + wide, point[1] + y + high) for x, y in offsets}
        best = min(boxes, key=lambda offset: self._cost(*boxes[offset]))
        self.taken = numpy.vstack([self.taken, boxes[best]])
        return best

    def _cost(self, left: float, bottom: float, right: float, top: float) -> int:
        taken, box = self.taken.T, Bbox([[left, bottom], [right, top]])
        covered = int(((taken[0] < right) & (left < taken[2]) & (taken[1] < top) & (bottom < taken[3])).sum())
        crossed = sum(line.intersects_bbox(box, filled=False) for line in self.lines)
        return 3 * covered + crossed + 2 * (left < 0 or bottom < 0 or top > self.height + 6)

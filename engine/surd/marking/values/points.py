"""Where two expressions are compared. The points are seeded, so a response always gets the same verdict."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

from surd.exact import Rational

Point = Mapping[str, Rational]
Domains = tuple[tuple[str, str], ...]

# Even denominators keep a negative number from having a real power at a point by luck.
_GRAIN = 2**14
_SIZES = (1, 2, Fraction(1, 2), 5, Fraction(1, 8), 3, 11, Fraction(1, 4), 40)
_INTEGERS = (3, 2, -2, 5, 1, 8, -3, 4, 0, 7, -1, 6, 13, -6)
_SCATTERED = 16
_POSITIVE_ONES = (0, 2, 5, 9)


@lru_cache(maxsize=256)
def first_points(domains: Domains) -> tuple[Point, ...]:
    """A few points, enough for two functions that have no corner and no edge."""
    return (*(_scattered(domains, count) for count in range(3)), _whole(domains, 0))


@lru_cache(maxsize=256)
def more_points(domains: Domains) -> tuple[Point, ...]:
    """Integers and not, large and small, in many patterns of signs."""
    scattered = _SCATTERED if len(domains) > 1 else _SCATTERED // 2
    return (
        *(_scattered(domains, count) for count in range(3, scattered + 4 * len(domains))),
        *(_whole(domains, count) for count in range(1, len(_INTEGERS))),
    )


def point_from(domains: Domains, seed: int) -> Point:
    """A point that depends on the response, so that none can be built to agree at the fixed points alone."""
    grain = _GRAIN + 2 + 4 * (_draw("", seed) % _GRAIN)
    return {name: fitted(Fraction(_draw(name, seed) % (4 * grain) | 1, grain), domain) for name, domain in domains}


def points_round(landmarks: Iterable[Rational], name: str, domains: Domains, start: Point) -> Iterator[Point]:
    """One variable's way past some numbers: a point in each gap between them, and one beyond each end."""
    ordered = sorted({0, *landmarks})
    domain = dict(domains)[name]
    edges = [2 * ordered[0] - 3, *ordered, 2 * ordered[-1] + 3]
    for count, (low, high) in enumerate(pairwise(edges)):
        share = Fraction(_GRAIN // 4 + _draw(name, count) % (_GRAIN // 2) | 1, _GRAIN)
        value = low + (high - low) * share
        if value > 0 or domain != "positive":
            yield {**start, name: fitted(value, domain)}


def points_near(found: list[Point]) -> Iterator[Point]:
    """Points ever closer to some at which both are defined, for when there are few of those."""
    for count in range(40 if found else 0):
        point = found[count % len(found)]
        step = Fraction(1, _GRAIN * 4 ** (count // 4))
        yield {
            name: value + _draw(name, count) % 9
            if type(value) is int
            else value * (1 + (_draw(name, count) % 4095 | 1) * step)
            for name, value in point.items()
        }


def _scattered(domains: Domains, count: int) -> Point:
    point = {}
    for place, (name, domain) in enumerate(domains):
        draw = _draw(name, count)
        size = _SIZES[(count + (draw >> 20 if place and count > 2 else 0)) % len(_SIZES)]
        is_negative = count == 1 or (count not in _POSITIVE_ONES and (count >> place if place < 4 else draw >> 16) & 1)
        value = size * Fraction(_GRAIN // 2 + draw % _GRAIN | 1, _GRAIN)
        point[name] = fitted(-value if is_negative else value, domain)
    return point


def _whole(domains: Domains, count: int) -> Point:
    point: dict[str, Rational] = {}
    for place, (name, domain) in enumerate(domains):
        value = _INTEGERS[(count + place * (1 + 2 * count)) % len(_INTEGERS)]
        point[name] = abs(value) or 9 if domain == "positive" else value
    return point


def fitted(value: Fraction, domain: str) -> Rational:
    return round(value) if domain == "integer" else abs(value) if domain == "positive" else value


def _draw(name: str, count: int) -> int:
    # The multiplication breaks up the checksum's linearity, which would tie the variables' bits together.
    return crc32(f"{name} {count}".encode()) * 2654435761 >> 13 & 0xFFFFFFFF

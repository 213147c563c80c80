"""Questions about decimal digits. The answer is a/b and the response c/d, with b and d positive.

Plain integers, in any terms, spare the commonest responses the cost of making a Fraction.
"""

from math import gcd

from surd.exact import decimal_places, ratio


def leading_place(a: int, b: int) -> int:
    """The power of ten of the first digit of a/b, which isn't 0."""
    a = abs(a)
    place = (a.bit_length() - b.bit_length() - 1) * 30102999566 // 10**11
    above = place + 1
    return above if (a >= b * 10**above if above >= 0 else a * 10**-above >= b) else place


def last_place(c: int, d: int) -> int | None:
    """The place of the last digit that isn't 0: 2 for 0.25 and -2 for 300. None if the digits never end."""
    if d in _PLACES_OF_TENS:
        place = _PLACES_OF_TENS[d]
    elif c % d:
        return decimal_places(ratio(1, d // gcd(c, d)))
    else:
        c, place = c // d, 0
    while c and not c % 10:
        step = 1 if c % _MANY_TENS else 30
        c //= 10**step
        place -= step
    return place


def within_half(a: int, b: int, c: int, d: int, places: int) -> bool:
    """Whether the two are at most half a unit of that place apart."""
    gap = 2 * abs(a * d - c * b)
    return bool(gap * 10**places <= b * d if places >= 0 else gap <= b * d * 10**-places)


def is_rounding(a: int, b: int, c: int, d: int, places: int) -> bool:
    """Whether the response is the answer correctly rounded to that many places or more. Halves go either way."""
    if not within_half(a, b, c, d, places):
        return False
    last = last_place(c, d)
    return last is not None and (last <= places or not c or within_half(a, b, c, d, last))


def round_alike(a: int, b: int, c: int, d: int, places: int, halves: int = 1) -> bool:
    """Whether the two sizes round alike, halves away from zero; or, with `halves` 0, are alike when cut off there."""
    if places >= 0:
        up = 2 * 10**places
    else:
        up, b, d = 2, b * 10**-places, d * 10**-places
    return bool((up * abs(a) + halves * b) // (2 * b) == (up * abs(c) + halves * d) // (2 * d))


_PLACES_OF_TENS: dict[int, int] = {10**places: places for places in range(31)}
_MANY_TENS = 10**30

"""Questions about the decimal digits of a rational, answered with integers alone."""

from surd.exact import Rational, decimal_places


def scaled(value: Rational, places: int) -> tuple[int, int]:
    """The numerator and denominator of value × 10^places."""
    if places >= 0:
        return value.numerator * 10**places, value.denominator
    return value.numerator, value.denominator * 10**-places


def last_place(value: Rational) -> int | None:
    """The place of the last digit that isn't 0: 2 for 0.25 and -2 for 300. None if the digits never end."""
    if value.denominator != 1:
        return decimal_places(value)
    whole, place = value.numerator, 0
    while whole and not whole % 10:
        whole //= 10
        place -= 1
    return place


def within_half(answer: Rational, response: Rational, places: int) -> bool:
    """Whether the two are at most half a unit of that place apart."""
    gap = 2 * abs(answer.numerator * response.denominator - response.numerator * answer.denominator)
    unit = answer.denominator * response.denominator
    return bool(gap * 10**places <= unit if places >= 0 else gap <= unit * 10**-places)


def is_rounding(answer: Rational, response: Rational, places: int) -> bool:
    """Whether the response is the answer correctly rounded to that many places or more. Halves go either way."""
    if not within_half(answer, response, places):
        return False
    last = last_place(response)
    return last is not None and (last <= places or not response or within_half(answer, response, last))


def round_alike(first: Rational, second: Rational, places: int) -> bool:
    """Whether the two sizes round to the same number, halves away from zero."""
    a, b = scaled(first, places)
    c, d = scaled(second, places)
    return (2 * abs(a) + b) // (2 * b) == (2 * abs(c) + d) // (2 * d)


def start_alike(first: Rational, second: Rational, places: int) -> bool:
    """Whether the two sizes have the same digits down to that place."""
    a, b = scaled(first, places)
    c, d = scaled(second, places)
    return abs(a) // b == abs(c) // d

"""Column types that behave alike on SQLite and PostgreSQL."""

from datetime import UTC, datetime
from fractions import Fraction

from sqlalchemy import DateTime, Dialect, Integer, Text, TypeDecorator

_LARGEST_ID = 2**31 - 1


class Id(TypeDecorator[int]):
    """A row's number. One too large for the column matches no row, where the drivers would raise."""

    impl = Integer
    cache_ok = True

    def process_bind_param(self, value: int | None, dialect: Dialect) -> int | None:
        return value if value is None or 0 <= value <= _LARGEST_ID else -1


class Moment(TypeDecorator[datetime]):
    """A time in UTC. SQLite would drop the zone of any other without converting it."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        if value is None:
            return None
        return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)


class Rational(TypeDecorator[int | Fraction]):
    """An exact score, kept as text such as 1/3."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: int | Fraction | None, dialect: Dialect) -> str | None:
        return None if value is None else str(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> int | Fraction | None:
        if value is None:
            return None
        return Fraction(value) if "/" in value else int(value)


def storable(text: str) -> str:
    """The text without what a database refuses: NUL, and halves of surrogate pairs."""
    return text.encode("utf-8", "replace").decode("utf-8").replace("\0", "\ufffd")

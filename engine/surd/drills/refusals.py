"""The ways a request can be turned down. Each message is fit to show to the person who asked."""

from surd.errors import Fault


class NotFound(Fault):
    """There is no such thing, or it is someone else's: the two are not told apart."""


class Forbidden(Fault):
    """It exists, but this person may not have it, or not yet."""


class Conflict(Fault):
    """The request was overtaken by something else that happened."""


class Ended(Conflict):
    """The exam or homework takes no more answers."""


class Invalid(Fault):
    """A value in the request is out of range."""


class Unavailable(Fault):
    """The database can't be used. Nothing was saved, and the same request may be sent again."""

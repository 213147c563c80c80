"""Encoding a filled XML template."""

import re

_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def well_formed(document: str) -> bytes:
    """The document in UTF-8, with a space for each character that XML can't hold even when it is escaped."""
    return _FORBIDDEN.sub(" ", document).encode()

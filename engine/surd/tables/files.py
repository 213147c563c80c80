"""A person's file as bytes or as text, within a limit."""

from pathlib import Path

from surd.errors import Fault, Place

MAX_BYTES = 50_000_000


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Fault(f"This file can't be read: {error.strerror}.", Place(str(path))) from None
    if len(data) > limit:
        raise Fault(f"This file is larger than the limit of {limit // 10**6} MB.", Place(str(path)))
    return data


def decode(data: bytes, file: str) -> str:
    from charset_normalizer import from_bytes

    # The first that decodes is right. Left to judge by a sample, it takes answers' signs for noise and reads √ as âˆš.
    encodings = ["utf_8", "utf_16", "cp1252"]
    match = from_bytes(
        data, steps=1, chunk_size=1, threshold=100, cp_isolation=encodings, preemptive_behaviour=False
    ).best()
    if match is None or "\0" in (text := str(match)) or text.startswith(("%PDF-", "{\\rtf")):
        raise Fault("This is not a table or a text file. Save it as CSV (UTF-8) or as an xlsx workbook.", Place(file))
    return text


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252."""
    return decode(read_bytes(path, limit), str(path))

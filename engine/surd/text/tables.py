"""The table helpers."""

import re
from typing import Any

from surd.errors import Fault
from surd.text.markdown import Markdown
from surd.text.printing import Styled, in_sentence


def table(columns: dict[Any, Any] | None = None, /, **named: Any) -> Markdown:
    """A table with a column for each list."""
    headed = _headed(columns, named)
    sides = [":--" if all(map(_is_text, items)) else "--:" for _, items in headed]
    cells = [[heading, *map(_cell, items)] for heading, items in headed]
    return _markdown(list(map(list, zip(*cells, strict=True))), sides)


def across(rows: dict[Any, Any] | None = None, /, **named: Any) -> Markdown:
    """A table with a row for each list. The first is its header."""
    headed = _headed(rows, named)
    cells = [[heading, *map(_cell, items)] for heading, items in headed]
    return _markdown(cells, [":--"] + ["--:"] * len(headed[0][1]))


def _headed(listed: dict[Any, Any] | None, named: dict[str, Any]) -> list[tuple[str, tuple[Any, ...]]]:
    usage = "Write it like table(Observed=y, Predicted=p)."
    if not isinstance(listed, dict | None):
        raise Fault(f"a table's lists need headings. {usage}")
    pairs = [*(listed or {}).items(), *((name.replace("_", " "), items) for name, items in named.items())]
    if not all(isinstance(items, tuple) for _, items in pairs) or len({len(items) for _, items in pairs}) != 1:
        raise Fault(f"a table takes lists of one length. {usage}")
    return [(_cell(heading), items) for heading, items in pairs]


def _is_text(item: Any) -> bool:
    return isinstance(item.value if isinstance(item, Styled) else item, str)


def _cell(value: Any) -> str:
    return re.sub(r"(?<!\\)\|", r"\\|", in_sentence(value).replace("\n", " "))


def _markdown(rows: list[list[str]], sides: list[str]) -> Markdown:
    lines = [f"| {' | '.join(row)} |" for row in (rows[0], sides, *rows[1:])]
    return Markdown("\n\n" + "\n".join(lines) + "\n\n")

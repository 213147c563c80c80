"""YAML as text that knows its lines. Every scalar stays text, so 0.1 is exactly 1/10 and No is a word."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from surd.errors import Fault, Place

LARGEST_FILE = 1_000_000
MOST_NODES = 20_000
DEEPEST = 30

_ESCAPE = re.compile(r'(?<!\\)(?:\\\\)*\\[^\\"\n]')
_IN_BRACKETS = "!brackets"
_BRACKETED = re.compile(r"( *(?:- +)?(?:\w+: +)?)(\[[^{}]*)")
_QUOTING = "Use single quotes, or none: YAML takes a backslash in double quotes for an escape."


class Text(str):
    """A scalar, and where its content starts.

    `in_brackets` tells that it was written like a list that YAML can't read, and `is_cut` that ' #word' follows it.
    """

    place: Place
    in_brackets = False
    is_cut = False


class Items(list["Node"]):
    """A sequence. `text` is its source if it was written in brackets, where it may be a formula."""

    place: Place
    text: str = ""


class Fields(dict[Text, "Node"]):
    """A mapping. `text` is its source if it was written in braces."""

    place: Place
    text: str = ""


Node: TypeAlias = Text | Items | Fields


def text_at(content: str, place: Place) -> Text:
    text = Text(content)
    text.place = place
    return text


def read_source(path: Path) -> str:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise _too_large(Place(str(path), 1))
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Fault("this file isn't UTF-8 text. Save it with the encoding UTF-8.", Place(str(path), line)) from None


def read_fields(source: str, file: str) -> Fields:
    if len(source) > LARGEST_FILE:
        raise _too_large(Place(file, 1))
    source = source.removeprefix("\ufeff")
    try:
        root = _composed(source, file)
    except (yaml.YAMLError, UnicodeError) as error:
        line = source.encode("utf-8", "replace").count(b"\n", 0, getattr(error, "position", 0)) + 1
        raise Fault("this line holds a control character. Delete it.", Place(file, line)) from None
    if not isinstance(root, Fields):
        raise Fault("this file has no fields. Start it with 'title:', or run 'surd new' for a starter.", Place(file, 1))
    return root


def _composed(source: str, file: str) -> Node | None:
    """A formula such as `[x[0], 2] * n` starts like a YAML list and isn't one, so it is quoted for another try."""
    for tries_left in range(min(40, LARGEST_FILE // (5 * len(source) + 1)), -1, -1):
        try:
            return _Composer(source, file).document()
        except yaml.MarkedYAMLError as error:
            fault, lines = _explained(error, source, file), source.split("\n")
        number = ((fault.place and fault.place.line) or 1) - 1
        found = _BRACKETED.fullmatch(lines[number])
        if not tries_left or not found or found[2].count("[") != found[2].count("]"):
            break
        lines[number] = "{}{} '{}'".format(found[1], _IN_BRACKETS, found[2].replace("'", "''"))
        source = "\n".join(lines)
    raise fault


class _Composer:
    """Builds nodes from the parser's events. yaml.compose would recurse in C with no limit on depth or aliases."""

    def __init__(self, source: str, file: str) -> None:
        self.source = source
        self.file = file
        self.events: Iterator[Any] = yaml.parse(source, Loader=yaml.CBaseLoader)
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.nodes = self.size = 0

    def document(self) -> Node | None:
        root = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                if root is None:
                    root = self._node(event, 0)
                elif getattr(event, "value", None) != "":
                    raise Fault("a second document starts here. Give each its own file.", self._place(event))
        return root

    def _place(self, event: Any) -> Place:
        return Place(self.file, event.start_mark.line + 1)

    def _node(self, event: Any, depth: int) -> Node:
        place, nodes, size = self._place(event), self.nodes, self.size
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise Fault(f"'*{event.anchor}' names no anchor. If it is text, put it in single quotes.", place)
            node, more_nodes, more_size = self.anchors[event.anchor]
            self._count(more_nodes, more_size, place)
            return node
        if event.tag not in (None, _IN_BRACKETS):
            raise Fault(f"YAML takes '{event.tag}' for a tag. If it is text, put it in single quotes.", place)
        if depth > DEEPEST:
            raise Fault(f"this is nested more than {DEEPEST} deep. Flatten it.", place)
        self._count(1, len(getattr(event, "value", "")), place)
        node = self._scalar(event, place) if isinstance(event, yaml.ScalarEvent) else self._collection(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.nodes - nodes, self.size - size)
        return node

    def _count(self, nodes: int, size: int, place: Place) -> None:
        self.nodes += nodes
        self.size += size
        if self.nodes > MOST_NODES or self.size > LARGEST_FILE:
            raise _too_large(place)

    def _scalar(self, event: Any, place: Place) -> Text:
        start, end = event.start_mark.index, event.end_mark.index
        if event.style == '"' and _ESCAPE.search(self.source, start, end):
            raise Fault(f"a backslash in double quotes. {_QUOTING}", place)
        text = text_at(event.value, place.down(1) if event.style in ("|", ">") else place)
        if event.tag:
            text.in_brackets = True
        if not event.style and self.source.startswith(" #", end) and self.source[end + 2 : end + 3].isalnum():
            text.is_cut = not text.endswith((".", "?", "!"))
        return text

    def _collection(self, start: Any, depth: int) -> Items | Fields:
        children = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            children.append(self._node(event, depth + 1))
        end: Any = event
        node = Items(children) if isinstance(start, yaml.SequenceStartEvent) else _fields(children)
        node.place = self._place(start)
        if start.flow_style:
            written = self.source[start.start_mark.index : end.end_mark.index]
            node.text = written.removeprefix(f"&{start.anchor}").strip()
        return node


def _fields(children: list[Node]) -> Fields:
    fields = Fields()
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Text):
            raise Fault("YAML takes a text that starts with {{ for a mapping. Put it in single quotes.", key.place)
        if key in fields:
            first = next(other for other in fields if other == key).place.line
            raise Fault(f"duplicate key '{key}': it is on line {first} already. Rename or delete one.", key.place)
        fields[key] = value
    return fields


def _too_large(place: Place) -> Fault:
    return Fault(f"a file has at most 1 MB and {MOST_NODES:,} entries, aliases expanded. Split this one.", place)


def _explained(error: yaml.MarkedYAMLError, source: str, file: str) -> Fault:
    mark = error.problem_mark or error.context_mark
    if error.context_mark and re.search("quoted scalar|flow|simple key", error.context or ""):
        mark = error.context_mark
    lines = source.split("\n")
    number = min(mark.line if mark else 0, len(lines) - 1)
    line, problem = lines[number], error.problem or ""
    if "escape" in problem or "hexdecimal" in problem:
        remedy = _QUOTING
    elif line.startswith("```"):
        remedy = "Delete the ``` lines around the file's text."
    elif "\xa0" in line or "\xa0" in lines[number - 1]:
        remedy = "Replace the no-break spaces, which come with pasted text, with plain ones."
    elif "\t" in line[: len(line) - len(line.lstrip())]:
        remedy = "Indent with spaces, not tabs."
    elif re.search(r"""(:|^\s*-)\s+[\[{"'`*&!%@|>]""", line) or line.count(": ") > 1:
        remedy = "Put the whole value in single quotes, or write it on lines of its own under a '|'."
    else:
        remedy = "Check the indentation, and the ': ' after each field's name."
    return Fault(f"this isn't valid YAML ({problem}). {remedy}", Place(file, number + 1))

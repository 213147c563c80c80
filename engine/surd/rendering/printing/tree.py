"""Markdown as a tree, read by the parser that makes the web pages, so that every format agrees on what is maths."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import Any

from surd.text.markdown import check, events

_BLOCKS = {"Paragraph", "Heading", "BlockQuote", "CodeBlock", "List", "Table", "Rule", "DisplayMath", "Image"}
_CONTAINERS = {"Document", "BlockQuote", "Item"}
_LINE = 75
_PLOT_LINES = 17


@dataclass(frozen=True, slots=True)
class Node:
    """`tag` is pyromark's name for it. `detail` is what came with the tag, such as a link's address."""

    tag: str
    text: str = ""
    children: tuple["Node", ...] = ()
    detail: Any = field(default=None, hash=False)

    @property
    def plain(self) -> str:
        return self.text + "".join([child.plain for child in self.children])


@lru_cache(maxsize=1024)
def blocks(markdown: str) -> tuple[Node, ...]:
    """The text's blocks. A displayed formula or a plot is a block, unless it is in a table or in emphasis."""
    check(markdown)
    unfinished: list[tuple[str, Any, list[Node]]] = [("Document", None, [])]
    for event in events(markdown):
        name, content = _named(event)
        if name == "Start":
            unfinished.append((*_named(content), []))
            continue
        if name == "End":
            tag, detail, children = unfinished.pop()
            node = Node(tag, "", _as_blocks(children) if tag in _CONTAINERS else tuple(children), detail)
        else:
            node = Node("Text", " ") if name == "SoftBreak" else Node(name, content or "")
        unfinished[-1][2].append(node)
    return _as_blocks(unfinished[0][2])


def height(*texts: str) -> int:
    """Roughly the lines that these texts take on paper, erring on the high side."""
    return sum(_height(block) for text in texts for block in blocks(text))


def _height(block: Node) -> int:
    match block.tag:
        case "Image":
            return _PLOT_LINES
        case "Paragraph" | "Heading" | "TableRow" | "TableHead":
            breaks = sum(child.tag == "HardBreak" for child in block.children)
            return 1 + breaks + len(block.plain) // _LINE
        case "CodeBlock":
            return 1 + block.plain.count("\n")
        case "DisplayMath":
            return 3 + 2 * block.text.count("\\\\") + len(block.text) // _LINE
    return 1 + sum(map(_height, block.children))


def _named(event: Any) -> tuple[str, Any]:
    return (event, None) if isinstance(event, str) else next(iter(event.items()))


def _as_blocks(nodes: list[Node]) -> tuple[Node, ...]:
    """The items of a tight list come without paragraphs, and paragraphs come with displayed formulas inside."""
    found: list[Node] = []
    for is_block, run in groupby(nodes, lambda node: node.tag in _BLOCKS):
        if is_block:
            for node in run:
                found += _as_blocks(list(node.children)) if node.tag == "Paragraph" else [node]
        elif inline := _trimmed(list(run)):
            found.append(Node("Paragraph", "", inline))
    return tuple(found)


def _trimmed(nodes: list[Node]) -> tuple[Node, ...]:
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
        while nodes and nodes[end].tag == "Text" and not strip(nodes[end].text):
            del nodes[end]
        if nodes and nodes[end].tag == "Text":
            nodes[end] = Node("Text", strip(nodes[end].text))
    return tuple(nodes)

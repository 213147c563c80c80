"""An author's text. Jinja parses it, and the tree is run from an allow-list, so no code is generated from it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TypeAlias

import jinja2
from jinja2 import nodes

from surd.errors import Fault, Place
from surd.exact import Value
from surd.formulas.compiling import assign
from surd.formulas.operators import items_of
from surd.text import markdown
from surd.text.expressions import Expressions, Filling
from surd.text.markdown import Markdown
from surd.text.neighbours import TAG, VALUE
from surd.text.printing import printed
from surd.text.settings import Setting, settings

LONGEST_TEXT = 50_000
LONGEST_FILLED = 200_000

Writer: TypeAlias = Callable[[Filling, list[str]], None]
# A tag on a line of its own leaves no empty line, which would end a table. Its line break moves inside it, which
# keeps the count of lines; Jinja's trim_blocks would also eat the break after a tag that ends a line of text.
_LONE_TAG = re.compile(r"^[ \t]*(\{%[^%\n]*?)(-?%\})[ \t]*\n", re.MULTILINE)
_LIST_MARKER = re.compile(r"[.)](\s|\Z)")


@dataclass(frozen=True, eq=False, slots=True)
class Template:
    source: Markdown
    place: Place
    names: frozenset[str] = frozenset()
    writer: Writer | None = field(default=None, repr=False)
    # Where maths first holds a {% %} tag. Such maths can be typeset only once it is filled in.
    tagged_maths: Place | None = None

    def fill(self, scope: Mapping[str, Value]) -> Markdown:
        if not self.writer:
            return self.source
        pieces: list[str] = []
        try:
            self.writer(Filling(scope), pieces)
            text = "".join(pieces).strip()
            if len(text) > LONGEST_FILLED:
                raise Fault(f"this text comes to more than {LONGEST_FILLED:,} characters. Print less.")
            if self.tagged_maths:
                markdown.check_maths(text, self.tagged_maths)
            markdown.check(text)  # branches and loops can put together what the skeleton didn't show
        except Fault as fault:
            raise fault.at(self.place) from None
        return Markdown(text)


def read_template(source: str, place: Place, known: Mapping[str, object], hidden: Mapping[str, object]) -> Template:
    """Parse a text that may print the `known` names, and may not print the `hidden` ones."""
    if len(source) > LONGEST_TEXT:
        raise Fault(f"this text has more than {LONGEST_TEXT:,} characters. Shorten it.", place)
    if "{{-" in source:
        line = source.count("\n", 0, source.index("{{-"))
        raise Fault("'{{-' drops the minus sign. Put the sign before the braces, or in 'values'.", place.down(line))
    source = source.replace(VALUE, "").replace(TAG, "")
    if not re.search(r"\{[{%#]", source):
        settings(source, place)
        return Template(Markdown(source.strip()), place)
    compiler = _Compiler(Expressions(known, hidden), place)
    try:
        writer = compiler.block(_jinja().parse(_LONE_TAG.sub(r"\1\n\2", source)).body)
    except jinja2.TemplateSyntaxError as error:
        remedy = (
            "Check its {{ }} and {% %}. In maths write \\frac{{ a }}{{ b }}, and a space between LaTeX's own braces."
        )
        raise Fault(f"this text doesn't parse: {error.message}. {remedy}", place.down(error.lineno - 1)) from None
    except (RecursionError, ValueError):
        raise Fault("this text is nested too deeply, or holds a huge number. Simplify it.", place) from None
    skeleton = "".join(compiler.skeleton)
    compiler.settings.extend(settings(skeleton, place))
    starts = (start for tex, _, start in markdown.maths_in(skeleton) if TAG in tex) if "{%" in source else ()
    tagged = next((place.down(skeleton.encode().count(b"\n", 0, start)) for start in starts), None)
    return Template(Markdown(source), place, frozenset(compiler.expressions.names), writer, tagged)


@cache
def _jinja() -> jinja2.Environment:
    return jinja2.Environment()


class _Compiler:
    def __init__(self, expressions: Expressions, place: Place) -> None:
        self.expressions = expressions
        self.place = place
        self.skeleton: list[str] = []
        self.settings: list[Setting] = []
        self._values = 0
        self._depth = 0
        self._line_opened_at = -1

    def block(self, body: list[nodes.Node]) -> Writer:
        self._depth += 1
        if self._depth > 20:
            raise RecursionError
        self._tag()
        pieces: list[str | Writer] = []
        for statement in body:
            children = statement.nodes if isinstance(statement, nodes.Output) else [statement]
            for node in children:
                try:
                    pieces.append(self._piece(node))
                except Fault as fault:
                    raise fault.at(self.place.down(node.lineno - 1)) from None
        self._tag()
        self._depth -= 1
        cost = 1 + sum(len(piece) >> 2 if isinstance(piece, str) else 5 for piece in pieces)

        def write(filling: Filling, out: list[str]) -> None:
            filling.budget.spend(cost)
            for piece in pieces:
                if isinstance(piece, str):
                    out.append(piece)
                else:
                    piece(filling, out)

        return write

    def _tag(self) -> None:
        """Keep the two sides of a tag apart in the skeleton, except where that would spoil the start of a line."""
        if not self._at_line_start():
            self.skeleton.append(TAG)

    def _at_line_start(self) -> bool:
        return not self.skeleton or self.skeleton[-1].endswith("\n")

    def _piece(self, node: nodes.Node) -> str | Writer:
        if isinstance(node, nodes.TemplateData):
            text = node.data
            if self._line_opened_at == len(self.skeleton) and _LIST_MARKER.match(text):
                text = "\\" + text  # or a line that starts "{{ n }}. " would turn into a numbered list
            self.skeleton.append(text)
            return text
        if isinstance(node, nodes.If):
            return self._if(node)
        if isinstance(node, nodes.For) and not node.recursive:
            return self._for(node)
        return self._value(node)

    def _value(self, node: nodes.Node) -> Writer:
        step = self.expressions.compile(node)
        if self._at_line_start() and not isinstance(node, nodes.Getattr):  # loop.index does mean to number a list
            self._line_opened_at = len(self.skeleton) + 1
        self.skeleton.append(VALUE)
        found, at, place = self.settings, self._values, self.place.down(node.lineno - 1)
        self._values += 1

        def write(filling: Filling, out: list[str]) -> None:
            try:
                value = step(filling)
                filling.pay(value)
                out.append(printed(value, found[at]))
            except Fault as fault:
                raise fault.at(place) from None

        return write

    def _if(self, node: nodes.If) -> Writer:
        branches = [
            (self.expressions.condition(branch.test), self.block(branch.body)) for branch in (node, *node.elif_)
        ]
        otherwise = self.block(node.else_)

        def write(filling: Filling, out: list[str]) -> None:
            next((body for test, body in branches if test(filling)), otherwise)(filling, out)

        return write

    def _for(self, node: nodes.For) -> Writer:
        source = self.expressions.compile(node.iter)
        outer, loop = self.expressions.locals, object()
        self.expressions.locals = dict(outer)
        target = self._target(node.target)
        test = node.test and self.expressions.condition(node.test)
        self.expressions.locals["loop"] = loop
        body = self.block(node.body)
        self.expressions.locals = outer
        otherwise = self.block(node.else_)

        def passes(filling: Filling, item: Value) -> bool:
            assign(filling.bound, target, item)
            return not test or test(filling)

        def write(filling: Filling, out: list[str]) -> None:
            offered = items_of(source(filling))
            filling.budget.spend(5 * len(offered))
            items = [item for item in offered if passes(filling, item)]
            for at, item in enumerate(items):
                assign(filling.bound, target, item)
                filling.bound[loop] = (at, len(items))
                body(filling, out)
            if not items:
                otherwise(filling, out)

        return write

    def _target(self, node: nodes.Node) -> object:
        if isinstance(node, nodes.Tuple):
            return tuple(map(self._target, node.items))
        assert isinstance(node, nodes.Name)
        slot = self.expressions.locals[node.name] = object()
        return slot

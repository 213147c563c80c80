"""Formulas as Word's own equations, many in one run of pandoc."""

import json
import re
import subprocess
from collections.abc import Sequence
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

from surd.errors import Fault
from surd.rendering.printing.extra import needed
from surd.text import mathml

_PARAGRAPH = re.compile(r"<w:p>.*?</w:p>", re.DOTALL)
_EQUATION = re.compile(r"<m:oMath>.*</m:oMath>", re.DOTALL)
# Word would set a space after each comma of a grouped number.
_GROUPED = re.compile(r"[0-9]+(?:\{,\}[0-9]+)+(?:\.[0-9]+)?")
_NUMBER = re.compile(r"[0-9]{1,3}(,[0-9]{3})+(\.[0-9]+)?")
_ALIGNED = re.compile(r"\\(begin|end)\{(?:aligned|align\*?|split)\}")
_MATHS = "http://schemas.openxmlformats.org/officeDocument/2006/math"
_WORDS = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_OPERATORS = set("+−=≠≈<>≤≥×⋅·±∈∩∪")
ElementTree.register_namespace("m", _MATHS)


class Pandoc:
    def __init__(self) -> None:
        self._program = needed("pypandoc").get_pandoc_path()

    def equations(self, formulas: Sequence[tuple[str, bool]]) -> list[str | None]:
        """For each formula, and whether it is displayed, its `m:oMath` element, or None if Word has no form for it."""
        paragraphs = [
            {"t": "Para", "c": [{"t": "Math", "c": [{"t": "DisplayMath" if display else "InlineMath"}, _plain(tex)]}]}
            for tex, display in formulas
        ]
        document = {"pandoc-api-version": [1, 23], "meta": {}, "blocks": paragraphs}
        found = self._converted(json.dumps(document), "json") if formulas else []
        # pandoc lacks some commands that an exercise may use, such as \degree, but it can read their MathML.
        if unknown := [at for at, equation in enumerate(found) if equation is None]:
            for at, equation in zip(unknown, self._from_mathml([formulas[at] for at in unknown]), strict=True):
                found[at] = equation
        return found

    def _from_mathml(self, formulas: Sequence[tuple[str, bool]]) -> list[str | None]:
        found = self._converted("".join(f"<p>.{mathml(*formula)}</p>" for formula in formulas), "html")
        if len(found) == len(formulas):
            return found
        # One that pandoc can't read has fallen apart into paragraphs.
        half = len(formulas) // 2
        return [*self._from_mathml(formulas[:half]), *self._from_mathml(formulas[half:])] if half else [None]

    def _converted(self, source: str, format: str) -> list[str | None]:
        command = [self._program, "--sandbox", "--quiet", "--from", format, "--to", "docx", "--output", "-"]
        ended = subprocess.run(command, input=source.encode(errors="replace"), capture_output=True, check=False)
        if ended.returncode:
            raise Fault(f"pandoc ({self._program}) failed: {ended.stderr.decode(errors='replace').strip()[:300]}")
        with ZipFile(BytesIO(ended.stdout)) as package:
            paragraphs = _PARAGRAPH.findall(package.read("word/document.xml").decode())
        return [_portable(found[0]) if (found := _EQUATION.search(paragraph)) else None for paragraph in paragraphs]


def _plain(tex: str) -> str:
    """The formula in forms that Word and LibreOffice both show well, and never empty, so that it makes a paragraph."""
    tex = tex.replace(r"\tfrac", r"\frac")  # pandoc puts it on one line, where ½x reads as 1/2x
    tex = _ALIGNED.sub(lambda found: rf"\{found[1]}{{array}}" + "{rlllll}" * (found[1] == "begin"), tex)
    return _GROUPED.sub(lambda number: rf"\text{{{number[0].replace('{,}', ',')}}}", tex) if tex.strip() else "{}"


def _portable(equation: str) -> str:
    """LibreOffice parses its signs again, and garbles |x| or (a)² unless they are literal."""
    root = ElementTree.fromstring(equation.replace("<m:oMath>", f'<m:oMath xmlns:m="{_MATHS}" xmlns:w="{_WORDS}">', 1))
    for limit in list(root.iter(_m("limLow"))):
        if limit.findtext(f"{_m('lim')}/{_m('r')}/{_m('t')}") == "⏟":
            limit.tag, limit[:] = _m("groupChr"), limit.findall(_m("e"))  # the brace that stretches
    for parent in list(root.iter()):
        if parent.tag == _m("e") and not len(parent):
            ElementTree.SubElement(ElementTree.SubElement(parent, _m("r")), _m("t")).text = "\u200b"
        texts = [child.findtext(_m("t")) for child in parent]
        for at, (run, text) in enumerate(zip(parent, texts, strict=True)):
            if text is None:
                continue
            if _NUMBER.fullmatch(text):
                run[:] = run.findall(_m("t"))  # a number in one run keeps its commas close, and is still maths
                continue
            has_operands = 0 < at < len(texts) - 1 and not _OPERATORS.intersection([texts[at - 1], texts[at + 1]])
            is_plain = text.replace(".", "", 1).isalnum() and run.find(_m("rPr")) is None
            if not (is_plain or (text in _OPERATORS and has_operands)):
                _make_literal(run)
        if parent.tag == _m("chr") and parent.get(_m("val")) == "‾":
            parent.set(_m("val"), "\u0304")  # LibreOffice draws pandoc's bar as an acute accent
    return ElementTree.tostring(root, "unicode").replace(f' xmlns:m="{_MATHS}"', "", 1)


def _make_literal(run: ElementTree.Element) -> None:
    properties = run.find(_m("rPr"))
    if properties is None:
        run.insert(0, properties := ElementTree.Element(_m("rPr")))
    properties.insert(0, ElementTree.Element(_m("lit")))
    for text in run.iter(_m("t")):
        if " " in (text.text or ""):
            text.set("xml:space", "preserve")


def _m(name: str) -> str:
    return f"{{{_MATHS}}}{name}"

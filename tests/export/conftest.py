"""Small readers that mark an export as its platform does, sharing no code with the exporters."""

import html
import re
import zipfile
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest

from surd.bank import Bank
from surd.export import export_questions

GAP_START = re.compile(r"\{(\d*):(NUMERICAL|SHORTANSWER|MULTICHOICE_V|MULTICHOICE|MULTIRESPONSE):")
# An answer ends at ~, # or }, and feedback at ~ or }, unless a backslash (for an answer, or an &) comes first.
ALTERNATIVE = re.compile(r"(=|%-?\d+%)?(.+?)(?<![\\&])(?<!&amp;)(?:#(.*?)(?<!\\))?([~}])", re.DOTALL)
QTI = {"": "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"}


def as_stored(text):
    return html.unescape(text or "").replace("\\}", "}").replace("\\#", "#")


@dataclass
class Gap:
    weight: int
    type: str
    answers: list
    credits: list
    feedback: list

    def match(self, response):
        for at, answer in enumerate(self.answers):
            if self.type == "NUMERICAL":
                middle, tolerance = map(float, re.fullmatch(r"(-?\d+\.?\d*):(\d+\.?\d*)", answer).groups())
                if middle - tolerance <= float(response) <= middle + tolerance:
                    return at
            else:
                pieces = [re.escape(piece.replace("\\*", "*")) for piece in re.split(r"(?<!\\)\*", answer)]
                if re.fullmatch(".*".join(pieces), response.strip(), re.IGNORECASE):
                    return at
        return None

    def score(self, response):
        """A response is typed text, the index of an option, or the indices of those ticked."""
        if self.type == "MULTIRESPONSE":
            return max(Fraction(sum(1 if self.credits[at] else -1 for at in response), self.credits.count(1)), 0)
        at = response if self.type.startswith("MULTICHOICE") else self.match(response)
        return 0 if at is None else self.credits[at]


@dataclass
class MoodleQuestion:
    category: str
    element: ElementTree.Element
    text: str
    gaps: list


def read_gap(text, start):
    gap, at, ending = Gap(int(start[1] or 1), start[2], [], [], []), start.end(), "~"
    while ending == "~":
        found = ALTERNATIVE.match(text, at)
        credit, answer, feedback, ending = found.groups()
        gap.credits.append(1 if credit == "=" else Fraction(int((credit or "0").strip("%")), 100))
        gap.answers.append(as_stored(answer))
        gap.feedback.append(as_stored(feedback))
        at = found.end()
    assert 1 in gap.credits, "Moodle refuses a gap that has no fully right answer"
    assert gap.type in ("NUMERICAL", "SHORTANSWER") or len(gap.answers) > 1
    return gap, at


def read_moodle(path):
    questions, category = [], None
    for element in ElementTree.parse(path).getroot():
        if element.get("type") == "category":
            category = element.findtext("category/text")
            continue
        text, gaps = element.findtext("questiontext/text"), []
        while start := GAP_START.search(text):
            gap, end = read_gap(text, start)
            gaps.append(gap)
            text = f"{text[: start.start()]}[gap]{text[end:]}"
        assert bool(gaps) == (element.get("type") == "cloze")
        for field in element:
            shown = re.findall(r'src="@@PLUGINFILE@@/([^"]+)"', field.findtext("text") or "")
            assert set(shown) == {file.get("name") for file in field.findall("file")}
        questions.append(MoodleQuestion(category, element, text, gaps))
    return questions


@dataclass
class CanvasItem:
    element: ElementTree.Element

    @property
    def type(self):
        return self.element.findtext(".//qtimetadatafield[fieldlabel='question_type']/fieldentry", namespaces=QTI)

    @property
    def text(self):
        (text,) = self.element.findall("presentation/material/mattext", QTI)
        return text.text

    @property
    def options(self):
        return [text.text for text in self.element.find(".//render_choice", QTI).iterfind(".//mattext", QTI)]

    def score(self, response):
        """A response is typed text, the index of an option, or several indices."""
        scoring = self.element.findall(".//respcondition[setvar]/conditionvar", QTI)
        if self.type == "numerical_question":
            kept = Decimal(response).quantize(Decimal("0.0001"), ROUND_HALF_UP)
            ranges = [
                [Decimal(end.findtext(tag, namespaces=QTI)) for tag in ("vargte", "varlte")]
                for end in self.element.iterfind(".//conditionvar[vargte]", QTI)
            ]
            return int(any(low <= kept <= high for low, high in ranges))
        right = [equal for one in scoring for path in ("varequal", "and/varequal") for equal in one.findall(path, QTI)]
        if self.type == "short_answer_question":
            return int(response.strip().lower() in [equal.text.lower() for equal in right])
        ids = [label.get("ident") for label in self.element.find(".//render_choice", QTI)]
        if self.type == "matching_question":
            rows = [row.get("ident") for row in self.element.iterfind(".//response_lid", QTI)]
            chosen = {row: ids[at] for row, at in zip(rows, response, strict=True)}
            return Fraction(sum(chosen[equal.get("respident")] == equal.text for equal in right), len(rows))
        right = {equal.text for equal in right}
        if self.type == "multiple_answers_question":
            return max(Fraction(sum(1 if ids[at] in right else -1 for at in response), len(right)), 0)
        return int(ids[response] in right)


@dataclass
class CanvasGroup:
    title: str
    points: Decimal
    items: list


def read_canvas(path):
    with zipfile.ZipFile(path) as package:
        manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
        listed = {file.get("href") for file in manifest.iterfind(".//{*}file")}
        assert listed == set(package.namelist()) - {"imsmanifest.xml"}
        id = manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']").get("identifier")
        assert ElementTree.fromstring(package.read(f"{id}/assessment_meta.xml")).get("identifier") == id
        assessment = ElementTree.fromstring(package.read(f"{id}/{id}.xml")).find("assessment", QTI)
    assert assessment.get("ident") == id
    assert set(re.findall(r'src="%24IMS-CC-FILEBASE%24/([^"]+)"', "".join(assessment.itertext()))) <= listed
    ids = [item.get("ident") for item in assessment.iterfind(".//item", QTI)]
    assert len(set(ids)) == len(ids)
    groups = []
    for group in assessment.iterfind("section/section", QTI):
        assert group.findtext(".//selection_number", namespaces=QTI) == "1"
        points = Decimal(group.findtext(".//points_per_item", namespaces=QTI))
        groups.append(CanvasGroup(group.get("title"), points, list(map(CanvasItem, group.findall("item", QTI)))))
    return groups


@pytest.fixture(scope="session")
def bank():
    return Bank([Path(__file__).parent / "bank"])


@pytest.fixture
def exported(tmp_path, bank):
    """Export an id, or the text of an exercise, and read the file back. Gives that and the export's own account."""

    def export(what, format, copies=1):
        if isinstance(what, str) and "\n" in what:
            (tmp_path / "own.yaml").write_text(what, encoding="utf-8")
            what, source = tmp_path / "own.yaml", Bank()
        else:
            source = bank
        path = tmp_path / {"moodle": "out.xml", "canvas": "out.zip"}[format]
        done = export_questions(what, path, format, copies=copies, seed="7", bank=source)
        return {"moodle": read_moodle, "canvas": read_canvas}[format](path), done

    return export

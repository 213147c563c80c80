"""Each platform's marks beside Surd's own, on every kind of part and on the whole bank."""

import html
import itertools
import re
from fractions import Fraction

import pytest

from surd.bank import Bank
from surd.exact import approximate, fixed, is_number, is_symbolic
from surd.marking import Shape, letter
from surd.solving import draw, mark_variant

EVERYTHING = ["every-kind", *(summary.id for summary in Bank().summaries())]


def surd_score(variant, part, response):
    """With every other part exactly right, so that neither follow-through nor `because` comes into it."""
    responses = {other.name: exactly(other) for other in variant.parts}
    return mark_variant(variant, {**responses, part.name: response})[part.name].score


def exactly(part):
    is_constant = part.shape is Shape.TYPED and is_number(part.answer) and not is_symbolic(part.answer)
    return str(part.answer) if is_constant and isinstance(part.answer, int | Fraction) else part.expected.model_answer()


def own_score(part, response):
    """Follow-through from a rounded irrational answer is left out: the exported question forbids rounding it."""
    if part.expected.mark(response).verdict == "correct":
        return 1
    made = (m for m in part.mistakes if part.expected.with_answer(m.value).mark(response).verdict == "correct")
    return next((mistake.credit for mistake in made), 0)


def decimals(part, note):
    """The answer, its neighbours and its mistakes, typed as the note asks."""
    stated = re.findall(r"Give it to (\d+) decimal|Give it to the nearest whole", note)
    places = int(stated[-1] or 0) if stated else 4
    unit = Fraction(1, 10**places)
    near = approximate(part.answer, 30)
    values = [near, *part.also, near + 2 * unit, near - 2 * unit, *(mistake.value for mistake in part.mistakes)]
    return [fixed(value, places) for value in values] + [fixed(near, places + 3)]


def check_number(part, marker, note, gives_credit):
    typed = decimals(part, note)
    assert marker.score(typed[0]) == marker.score(typed[-1]) == 1
    if part.part.rules.tolerance.is_exact and "exactly" not in note:
        assert not any(marker.score(wrong) == 1 for wrong in typed[1 + len(part.also) : -1])
        return
    for response in typed[:-1]:
        score = own_score(part, response)
        if score == 1 or marker.score(response) == 1:
            assert marker.score(response) == score, (part, response)
        elif not gives_credit:
            assert marker.score(response) == 0
    for mistake, response in zip(part.mistakes, typed[3 + len(part.also) :], strict=False):
        if gives_credit and len(set(typed[3 + len(part.also) : -1])) == len(part.mistakes):
            assert abs(marker.score(response) - mistake.credit) <= Fraction(1, 200), (part, mistake.name)


def check_letters(variant, part, score):
    count = len(part.options)
    if part.shape is Shape.PICK_ONE:
        responses = {at: letter(at) for at in range(count)}
    elif part.shape is Shape.PICK_SEVERAL:
        picks = [picked for size in (1, 2, count) for picked in itertools.combinations(range(count), size)]
        responses = {picked: ", ".join(map(letter, picked)) for picked in [*picks, part.expected.answer] if picked}
    else:
        right = part.expected.answer
        orders = [right, right[::-1], (right[1], right[0], *right[2:])]
        number = (lambda at: at + 1) if part.shape is Shape.PAIR else (lambda at: "")
        responses = {order: ", ".join(f"{number(n)}{letter(at)}" for n, at in enumerate(order)) for order in orders}
    for response, typed in responses.items():
        assert score(response) == surd_score(variant, part, typed), (part, typed)


def outcomes(done):
    return {change.part: change.outcome for change in done.changes}


@pytest.mark.parametrize("id", EVERYTHING)
def test_moodle_marks_as_surd_does(exported, bank, id):
    copies = 4 if id == "every-kind" else 2
    questions, done = exported(id, "moodle", copies)
    clozes = [question for question in questions if question.gaps]
    by_hand = [name for name, outcome in outcomes(done).items() if outcome == "left for a person"]
    assert len(questions) - len(clozes) == copies * len(by_hand)
    for sheet, question in enumerate(clozes):
        assert question.category == f"$course$/top/{id}"
        variant, gaps = draw(bank.exercise(id), "7", sheet=sheet), iter(question.gaps)
        notes, weights = iter(question.text.split("[gap]")), {}
        for part in (part for part in variant.parts if part.points and part.name not in by_hand):
            first, note = next(gaps), next(notes)
            many = isinstance(part.expected.answer, tuple) and first.type in ("NUMERICAL", "MULTICHOICE")
            own = [first, *(next(notes) and next(gaps) for _ in part.expected.answer[1:])] if many else [first]
            weights[part.name] = Fraction(sum(gap.weight for gap in own)) / part.points
            if part.shape in (Shape.ORDER, Shape.PAIR):
                check_letters(
                    variant, part, lambda picks, own=own: Fraction(sum(map(type(own[0]).score, own, picks)), len(own))
                )
            elif part.shape is not Shape.TYPED:
                check_letters(variant, part, first.score)
            elif first.type == "SHORTANSWER":
                assert [first.score(typed) for typed in (part.also[0].upper(), "something else")] == [1, 0]
            elif many:
                assert all(gap.score(fixed(item, 8)) == 1 for gap, item in zip(own, part.answer, strict=True))
            elif first.type == "NUMERICAL":
                check_number(part, first, note, gives_credit=True)
            else:
                assert first.credits.count(1) == 1
                assert part.name in outcomes(done)
        assert next(gaps, None) is None
        assert len(set(weights.values())) == 1


@pytest.mark.parametrize("id", EVERYTHING)
def test_canvas_marks_as_surd_does(exported, bank, id):
    copies = 4 if id == "every-kind" else 2
    groups, done = exported(id, "canvas", copies)
    for sheet in range(copies):
        variant = draw(bank.exercise(id), "7", sheet=sheet)
        for part, group in zip([part for part in variant.parts if part.points], groups, strict=True):
            item = group.items[sheet]
            assert float(group.points) == pytest.approx(float(part.points))
            if part.shape is not Shape.TYPED:
                check_letters(variant, part, item.score)
            elif item.type == "numerical_question":
                check_number(part, item, item.text, gives_credit=False)
            elif item.type == "short_answer_question":
                assert [item.score(typed) for typed in (part.also[0].upper(), "something else")] == [1, 0]
            elif item.type == "essay_question":
                assert outcomes(done)[part.name] == "left for a person"
            else:
                assert sum(map(item.score, range(len(item.options)))) == 1
                assert part.name in outcomes(done)


def test_an_interval_becomes_a_choice_between_it_and_its_mistakes(exported, bank):
    ranked = sorted(draw(bank.exercise("every-kind"), "7").parameters["y"])
    gap = exported("every-kind", "moodle")[0][0].gaps[2]
    marked = {
        html.unescape(text): (credit, said)
        for text, credit, said in zip(gap.answers, gap.credits, gap.feedback, strict=True)
    }
    assert marked[f"[{ranked[2]}, {ranked[3]}]"] == (1, "")
    assert marked[f"[{ranked[0]}, {ranked[5]}]"] == (0, "That is the whole range.")


def test_none_of_these_is_offered_in_every_variant_if_it_is_right_in_any(exported, bank):
    gaps = [
        next(g for g in q.gaps if g.type == "MULTIRESPONSE") for q in exported("every-kind", "moodle", 8)[0] if q.gaps
    ]
    wanted = [int(draw(bank.exercise("every-kind"), "7", sheet=sheet).parameters["k"] <= 4) for sheet in range(8)]
    assert set(wanted) == {0, 1}
    assert [(gap.answers[-1], gap.score([3])) for gap in gaps] == [("None of these", score) for score in wanted]

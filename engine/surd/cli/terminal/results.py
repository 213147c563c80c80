"""An exam's result: each question with its solution, and last, where it stays in view, the score."""

from contextlib import suppress

from surd.cli.console import print_table, say
from surd.cli.terminal import screen
from surd.cli.terminal.keyboard import Keyboard, Leaving
from surd.drills import Exams, Result, ResultPart, ResultQuestion


def show_result(exams: Exams, sitting_id: int, keyboard: Keyboard) -> Result:
    result = exams.result(sitting_id)
    for question in result.questions:
        _show_question(question)
    with suppress(Leaving):
        for question in result.questions:
            for part in question.parts:
                if part.can_self_mark and (ticked := _own_mark(question, part, keyboard)) is not None:
                    exams.self_mark(sitting_id, question.number, part.ask.index, ticked)
    _show_score(result := exams.result(sitting_id))
    return result


def _show_question(question: ResultQuestion) -> None:
    score = f"{screen.points(question.earned or 0)} of {screen.points(question.points)}"
    screen.heading(f"Question {question.number}: {question.title} ({score})")
    screen.show(question.prompt)
    for part in question.parts:
        screen.show_ask(part.ask, f"{question.number}{part.ask.letter}.", with_guidance=False)
        if part.response:
            say(f"You gave: {part.response}")
        if part.outcome:
            screen.show_outcome(part.outcome, part.ask, part.response)
        if part.solution:
            screen.show(part.solution.answer, "Answer: ")
            if part.solution.working:
                screen.show(part.solution.working, "  ")
    if question.solution:
        say()
        screen.show(question.solution)


def _own_mark(question: ResultQuestion, part: ResultPart, keyboard: Keyboard) -> list[int] | None:
    screen.heading(f"Mark your own answer to {question.number}{part.ask.letter}, or :skip")
    screen.show(part.ask.text)
    say(f"\nYou gave: {part.response}")
    if part.solution:
        screen.show(part.solution.answer, "Model answer: ")
    screen.show_rubric(part.rubric)
    return keyboard.ticks(len(part.rubric))


def _show_score(result: Result) -> None:
    screen.heading(result.sitting.title)
    rows = [
        (each.topic, screen.points(each.earned), screen.points(each.out_of), screen.percent(each.earned / each.out_of))
        for each in result.topics
        if each.out_of
    ]
    print_table(["Topic", "Points", "Out of", "Score"], rows)
    score = result.score or 0
    share = f" ({screen.percent(score / result.out_of)})" if result.out_of else ""
    say(f"\nScore: {screen.points(score)} of {screen.points(result.out_of)}{share}")
    if result.withheld:
        numbers = ", ".join(map(str, result.withheld))
        say(f"Counted, but not shown until an exam on the same exercises has closed: question {numbers}.")
    if result.undecided:
        say(f"That leaves out the parts marked 'review', which are worth {screen.points(result.undecided)}.")

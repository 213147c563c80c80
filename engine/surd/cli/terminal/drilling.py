"""A practice session."""

from dataclasses import dataclass
from itertools import count

from surd.cli.console import say
from surd.cli.terminal import screen
from surd.cli.terminal.keyboard import Command, Keyboard, Leaving
from surd.drills import Conflict, Invalid, Practice, PracticePart, PracticeQuestion, School, Selection, Stage, owner
from surd.drills.views import Points
from surd.marking import Verdict

_COMMANDS = {
    "hint": "show the next hint (so does ?)",
    "show": "give up on this part and see its answer",
    "skip": "leave this question for another",
}
_PROMPT = "> "


@dataclass
class _Tally:
    questions: int = 0
    earned: Points = 0
    out_of: Points = 0


class Drill:
    def __init__(self, school: School, selection: Selection, seed: str | None) -> None:
        self._school, self._selection, self._seed = school, selection, seed
        self._practice = Practice(school, owner(school))
        self._keyboard = Keyboard(_COMMANDS)
        self._tally = _Tally()

    def run(self, most: int | None) -> None:
        try:
            for number in range(1, most + 1) if most else count(1):
                question = self._practice.next(self._selection, seed=self._seed)
                if number == 1:
                    say("Type an answer, or :hint, :show, :skip, :help or :quit.")
                if self._put(question, f"{number} of {most}" if most else str(number)) and number != most:
                    self._keyboard.pause("Press Enter for the next question. ")
        except Leaving:
            pass
        except KeyboardInterrupt:
            say()
        tally = self._tally
        done = f"{screen.counted(tally.questions, 'question')} finished, with {screen.points(tally.earned)} of "
        done += f"{screen.points(tally.out_of)} points at the first try. "
        say(f"\n{done if tally.questions else ''}Every answer is saved.")

    def _put(self, question: PracticeQuestion, number: str) -> bool:
        """Takes the learner through one question. False if they skipped it."""
        screen.heading(f"Question {number}: {question.title}")
        say(f"({'where you left off' if question.turn else question.why.in_words})\n")
        screen.show(question.prompt)
        for done in question.parts[:-1]:
            screen.show_ask(done.ask, _label(done), with_guidance=False)
            screen.show(done.answer or "", "Answer: ")
        for hint in question.hints:
            screen.show(hint, "Hint: ")
        shown = None
        while part := question.current:
            if shown != part.ask.index:
                shown = part.ask.index
                screen.show_ask(part.ask, _label(part))
            try:
                question = self._step(question, part)
            except (Conflict, Invalid) as refusal:
                say(refusal.message)
                question = self._practice.question(question.id)
        self._show_solution(question)
        return question.solution is not None

    def _step(self, question: PracticeQuestion, part: PracticePart) -> PracticeQuestion:
        practice, id, turn = self._practice, question.id, question.turn
        if part.stage is Stage.SELF_MARKING:
            screen.show(part.answer or "", "Model answer: ")
            screen.show_rubric(part.rubric)
            ticked = self._keyboard.ticks(len(part.rubric))
            if ticked is None:
                return self._skip(id)
            question = practice.self_mark(id, turn, ticked)
            _show_verdict(question.parts[part.ask.index], with_answer=False)
            return question
        match self._keyboard.entry(_PROMPT, in_words=part.ask.in_words, options=part.ask.options):
            case Command("hint") if question.hints_left:
                question = practice.hint(id, len(question.hints))
                screen.show(
                    question.hints[-1], f"Hint {len(question.hints)} of {len(question.hints) + question.hints_left}: "
                )
            case Command("hint"):
                say(f"There are no {'more ' if question.hints else ''}hints. Type :show to see this part's answer.")
            case Command("show"):
                question = practice.give_up(id, turn)
                screen.show(question.parts[part.ask.index].answer or "", "Answer: ")
            case Command():
                return self._skip(id)
            case str(response):
                question = practice.answer(id, turn, response)
                _show_verdict(question.parts[part.ask.index], with_answer=True)
        return question

    def _skip(self, id: int) -> PracticeQuestion:
        self._practice.skip(id)
        return self._practice.question(id)

    def _show_solution(self, question: PracticeQuestion) -> None:
        if (solution := question.solution) is None:
            return
        self._tally.questions += 1
        self._tally.earned += solution.first_try_points
        self._tally.out_of += solution.out_of
        # An id can give the answer away, so it is named only now.
        screen.heading(f"Solution: {question.exercise}")
        for part, worked in zip(question.parts, solution.parts, strict=True):
            screen.show_working(_label(part), worked)
        if solution.text:
            say()
            screen.show(solution.text)
        back = f" This exercise comes back {screen.when(solution.due, self._school.clock())}." if solution.due else ""
        say(f"\nFirst try: {screen.points(solution.first_try_points)} of {screen.points(solution.out_of)}.{back}")


def _label(part: PracticePart) -> str:
    return f"({part.ask.letter})"


def _show_verdict(part: PracticePart, *, with_answer: bool) -> None:
    outcome = part.outcome
    assert outcome is not None
    screen.point_at(_PROMPT, part.response, outcome.reading.position)
    screen.show_outcome(outcome, part.ask, part.response)
    if part.stage is Stage.ANSWERING:
        left = "1 try left" if part.tries_left == 1 else f"{part.tries_left} tries left"
        say(f"Try again: {left}." if part.cost_a_try else f"That cost no try: {left}.")
    elif part.stage is Stage.OVER and outcome.verdict is not Verdict.CORRECT and with_answer:
        screen.show(part.answer or "", "Answer: ")

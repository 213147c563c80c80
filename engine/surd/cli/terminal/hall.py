"""Which exam `surd exam` means: one that is running, one that ran out unseen, or a new one."""

from collections.abc import Sequence
from dataclasses import replace

from surd.bank import Bank, Quiz
from surd.cli.console import print_table, say
from surd.cli.terminal import screen
from surd.cli.terminal.examining import COMMANDS, Examination, time_left
from surd.cli.terminal.keyboard import Keyboard, Leaving
from surd.cli.terminal.results import show_result
from surd.drills import Exams, NotFound, School, Sitting, owner


class Hall:
    """`what` names the quiz, or is empty for any."""

    def __init__(self, school: School, bank: Bank, what: Sequence[str]) -> None:
        self._exams = Exams(school, owner(school))
        self._keyboard = Keyboard(COMMANDS)
        self._bank, self._is_mixed = bank, len(what) > 1
        # One quiz has one name, however it was spelt and from whichever folder.
        self._name = " ".join(
            entry.id if bank.entries.get(entry.id) == entry else str(entry.path.resolve())
            for entry in (bank.find(what) if what else ())
        )

    def go_on(self) -> bool:
        """Takes up the exam that was left, if there is one. One whose time ran out meanwhile shows its result."""
        sittings = self._sittings()
        if running := next((sitting for sitting in sittings if sitting.running), None):
            say(f"{running.title}: going on where you left off.")
            self._sit(running)
        elif sittings and not sittings[0].result_seen:
            say(f"{sittings[0].title} ended while you were away. Here is its result; run this again for a new exam.")
            self._show_result(sittings[0])
        else:
            return False
        return True

    def start(self, quiz: Quiz, minutes: int | None, seed: str | None) -> None:
        quiz = replace(quiz, title="Mock exam") if self._is_mixed else quiz
        sitting = self._exams.start_mock(self._name, quiz=quiz, minutes=minutes, seed=seed)
        limit = minutes or quiz.minutes
        length = screen.counted(quiz.length, "question")
        say(f"{sitting.title}: {length}, {screen.counted(limit, 'minute') if limit else 'no time limit'}.")
        self._sit(sitting)

    def show_last_result(self) -> None:
        ended = next((sitting for sitting in self._sittings() if not sitting.running), None)
        if ended is None:
            raise NotFound(f"You have not finished {'that' if self._name else 'an'} exam yet.")
        self._show_result(ended)

    def list_quizzes(self) -> None:
        rows = [(quiz.id, quiz.title, quiz.questions, quiz.minutes or "") for quiz in self._exams.mock_exams()]
        print_table(["Quiz", "Title", "Questions", "Minutes"], rows)
        say("\nStart one with `surd exam QUIZ`.")

    def _sittings(self) -> list[Sitting]:
        return [sitting for sitting in self._exams.sittings() if self._name in ("", sitting.quiz)]

    def _sit(self, sitting: Sitting) -> None:
        say("Type an answer, or Enter to pass. Also :back, :next, :go 3b, :flag, :list, :submit, :help and :quit.")
        try:
            Examination(self._exams, sitting.id, self._keyboard).run()
        except (Leaving, KeyboardInterrupt):
            sitting = self._exams.sitting(sitting.id)
            if sitting.running:
                clock = f" The clock runs on, with {time_left(sitting)} left." if sitting.deadline else ""
                say(f"\nEvery answer is saved.{clock} Run `surd exam` to go on, and :submit to hand in.")
                return
        self._show_result(sitting)

    def _show_result(self, sitting: Sitting) -> None:
        result = show_result(self._exams, sitting.id, self._keyboard)
        if missed := {question.exercise for question in result.questions if question.missed}:
            drill = "surd drill" if missed <= self._bank.entries.keys() else f"surd drill {sitting.quiz}"
            say(f"{screen.counted(len(missed), 'exercise')} that you missed joined your practice queue: run `{drill}`.")

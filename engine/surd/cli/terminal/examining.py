"""Sitting an exam."""

import re
from math import ceil

from surd.cli.console import print_table, say
from surd.cli.terminal import screen
from surd.cli.terminal.keyboard import Command, Keyboard
from surd.drills import Ended, Exams, Invalid, Paper, PaperPart, PaperQuestion, Sitting

COMMANDS = {
    "next": "go to the next question (Enter goes to the next part)",
    "back": "go to the part before",
    "go 3b": "go to a question or a part (so does :3b)",
    "flag": "flag this question, or take its flag off",
    "list": "list your answers and flags",
    "clear": "take back this part's answer",
    "submit": "hand in the exam",
}


class Examination:
    """The paper is read again before each prompt, so the same exam can be open in a browser."""

    def __init__(self, exams: Exams, sitting_id: int, keyboard: Keyboard) -> None:
        self._exams, self._id, self._keyboard = exams, sitting_id, keyboard
        paper = exams.paper(sitting_id)
        self._places = [(q, p) for q, question in enumerate(paper.questions) for p in range(len(question.parts))]
        blanks = (at for at in range(len(self._places)) if not self._part(paper, at)[1].response)
        # One past the last part is where the exam is handed in.
        self._at = next(blanks, len(self._places))
        self._shown: int | None = None

    def run(self) -> None:
        """Returns when the exam has ended, and raises `Leaving` if the learner goes first."""
        while (paper := self._exams.paper(self._id)).sitting.running:
            try:
                if self._at < len(self._places):
                    self._at_part(paper)
                else:
                    self._at_end(paper)
            except Ended:
                say("That came after the end, so it does not count.")
            except Invalid as refusal:
                say(refusal.message)
        say("\nHanded in." if paper.sitting.handed_in else "\nTime is up.")

    def _part(self, paper: Paper, at: int) -> tuple[PaperQuestion, PaperPart]:
        question = paper.questions[self._places[at][0]]
        return question, question.parts[self._places[at][1]]

    def _at_part(self, paper: Paper) -> None:
        question, part = self._part(paper, self._at)
        label = _label(question, part)
        if self._shown != self._at:
            if self._shown in (None, len(self._places)) or self._part(paper, self._shown or 0)[0] is not question:
                worth = f"{screen.points(question.points)} point{'' if question.points == 1 else 's'}"
                flag = ", flagged" if question.flagged else ""
                screen.heading(
                    f"Question {question.number} of {len(paper.questions)}: {question.title} ({worth}{flag})"
                )
                screen.show(question.prompt)
            screen.show_ask(part.ask, f"{label}.")
            if part.response:
                say(f"Your answer so far: {part.response}   (Enter keeps it)")
            self._shown = self._at
        prompt = f"{_clock(paper.sitting)}{label}> "
        match self._keyboard.entry(prompt, in_words=part.ask.in_words, options=part.ask.options):
            case Command("flag"):
                self._exams.flag(self._id, question.number, not question.flagged)
                say(f"Question {question.number} is {'no longer ' if question.flagged else ''}flagged.")
            case Command("clear"):
                self._save(question, part, "", prompt)
            case Command() as command:
                self._move(paper, command)
            case str(response) if not response.strip() or self._save(question, part, response, prompt):
                self._at += 1

    def _save(self, question: PaperQuestion, part: PaperPart, response: str, prompt: str) -> bool:
        """Whether to move on."""
        saved = self._exams.save(self._id, question.number, part.ask.index, response, part.revision + 1)
        if not saved.kept:
            say(f"Not saved: another window has just changed this answer to '{saved.response}'. Type yours again.")
            return False
        if saved.reading.problem:
            screen.point_at(prompt, response, saved.reading.position)
            screen.show(saved.reading.problem, "Saved, but it can't be read: ", colour="yellow")
            # Piped answers were written in advance, one for each part.
            return not self._keyboard.is_live
        echo = screen.is_worth_echoing(part.ask, response, saved.reading.plain)
        say(f"Saved, read as {saved.reading.plain}" if echo else "Saved." if response else "Cleared.")
        return True

    def _at_end(self, paper: Paper) -> None:
        if self._shown != self._at:
            screen.heading("End of the paper")
            _list_answers(paper)
            say("Type :submit to hand in, or :go and a number to look at a question again.")
            self._shown = self._at
        match self._keyboard.entry(f"{_clock(paper.sitting)}> "):
            case Command("submit"):
                self._exams.hand_in(self._id)
            case Command("back" | "go" | "list") as command:
                self._move(paper, command)
            case _:
                say("Type :submit to hand in, :go and a number, or :quit.")

    def _move(self, paper: Paper, command: Command) -> None:
        match command.word:
            case "back":
                self._at = max(self._at - 1, 0)
            case "next":
                later = (at for at, (q, _) in enumerate(self._places) if q > self._places[self._at][0])
                self._at = next(later, len(self._places))
            case "go":
                wanted = re.sub(r"\W", "", command.argument)
                labels = [_label(*self._part(paper, at)) for at in range(len(self._places))]
                if found := [at for at, label in enumerate(labels) if label in (wanted, f"{wanted}a")]:
                    self._at, self._shown = found[0], None
                else:
                    say(f"Name a question or a part, from 1 to {labels[-1]}.")
            case "list":
                _list_answers(paper)
            case _:
                self._submit(paper)

    def _submit(self, paper: Paper) -> None:
        blank = sum(not part.response for question in paper.questions for part in question.parts)
        if blank and self._keyboard.is_live:
            reply = self._keyboard.line(f"You have not answered {screen.counted(blank, 'part')}. Hand in? (yes or no) ")
            if reply.strip().casefold() not in ("y", "yes"):
                return
        self._exams.hand_in(self._id)


def time_left(sitting: Sitting) -> str:
    minutes, seconds = divmod(ceil(sitting.seconds_left or 0), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def _clock(sitting: Sitting) -> str:
    return "" if sitting.deadline is None else f"[{time_left(sitting)} left] "


def _label(question: PaperQuestion, part: PaperPart) -> str:
    return f"{question.number}{part.ask.letter}"


def _list_answers(paper: Paper) -> None:
    def row(question: PaperQuestion) -> tuple[object, ...]:
        missing = ", ".join(_label(question, part) for part in question.parts if not part.response)
        given = "   ".join(
            f"({part.ask.letter}) {part.response if len(part.response) < 16 else part.response[:14] + '…'}"
            for part in question.parts
            if part.response
        )
        return question.number, "flagged" if question.flagged else "", missing, given

    print_table(["Question", "Flag", "Not answered", "Answers"], map(row, paper.questions))

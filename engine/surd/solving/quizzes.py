"""Drawing a whole sheet from a quiz."""

from surd.bank import Question, Quiz
from surd.bank.exercise import Exercise
from surd.errors import Fault
from surd.formulas import Dice
from surd.solving.drawing import draw
from surd.solving.variant import Variant


def draw_quiz(quiz: Quiz, seed: str | int, sheet: int = 0, example: str | None = None) -> tuple[Variant, ...]:
    chosen = [(exercise, question.points) for question, picked in picks(quiz, seed, sheet) for exercise in picked]
    return tuple(
        draw(exercise, seed, sheet=sheet, place=place, example=example, as_choice=quiz.as_choice, points=points)
        for place, (exercise, points) in enumerate(chosen)
    )


def picks(quiz: Quiz, seed: str | int, sheet: int) -> list[tuple[Question, list[Exercise]]]:
    """No pick repeats an exercise that is on the sheet. One that the quiz names outright may come as often as named."""
    named = {question.among[0].id for question in quiz.questions if len(question.among) == 1}
    wishes = {
        (at, turn): [e for e in Dice(seed, sheet, "pick", at, turn).shuffled(question.among) if e.id not in named]
        for at, question in enumerate(quiz.questions)
        for turn in range(question.pick if len(question.among) > 1 else 0)
    }
    holders: dict[Exercise, tuple[int, int]] = {}

    def seat(slot: tuple[int, int], asked: set[Exercise]) -> bool:
        """Take the first free wish, or else one whose holder can move, so that a quiz fails only if it must."""
        for exercise in sorted(wishes[slot], key=holders.__contains__):
            if exercise not in asked:
                asked.add(exercise)
                if exercise not in holders or seat(holders[exercise], asked):
                    holders[exercise] = slot
                    return True
        return False

    for slot in wishes:
        if not seat(slot, set()):
            message = "too few exercises match this, once the other questions have theirs. Pick fewer, or widen it."
            raise Fault(message, quiz.questions[slot[0]].place)
    seated = {slot: exercise for exercise, slot in holders.items()}
    return [
        (question, [seated.get((at, turn), question.among[0]) for turn in range(question.pick)])
        for at, question in enumerate(quiz.questions)
    ]

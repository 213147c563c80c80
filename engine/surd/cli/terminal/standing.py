"""Progress, as tables or as JSON."""

from datetime import datetime

from surd.cli.console import print_table, say
from surd.cli.terminal import screen
from surd.drills import Progress

_MISTAKES_SHOWN = 10


def show_progress(progress: Progress, now: datetime) -> None:
    if not progress.accuracy.answered:
        say(f"No answers yet. There are {screen.counted(progress.exercises, 'exercise')} to meet: run `surd drill`.")
    else:
        tried = [topic for topic in progress.topics if topic.accuracy.answered]
        print_table(
            ["Topic", "Accuracy", "Parts", "Seen", "Exercises", "Due"],
            [
                (t.topic, screen.percent(t.accuracy.share), t.accuracy.answered, t.seen, t.exercises, t.due)
                for t in tried
            ],
        )
        if untried := len(progress.topics) - len(tried):
            say(f"…and {screen.counted(untried, 'topic')} not tried yet.")
        accuracy = f"{screen.percent(progress.accuracy.share)} of {screen.counted(progress.accuracy.answered, 'part')}"
        say(f"\nRight at the first try: {accuracy}. Seen: {progress.seen} of {progress.exercises} exercises.")
        later = f" The next is due {screen.when(progress.next_due, now)}." if progress.next_due else ""
        say(f"Due now: {progress.due}.{later}")
    if progress.days_to_exam is not None:
        away = f"in {screen.counted(progress.days_to_exam, 'day')}" if progress.days_to_exam else "today"
        left = screen.counted(progress.planned_today, "more exercise")
        plan = f"{left} today will keep you on plan" if progress.planned_today else "you are on plan for today"
        say(f"Your exam is {away}, on {progress.exam_date}: {plan}.")
    if progress.mistakes:
        say("\nMistakes that recur")
        for mistake in progress.mistakes[:_MISTAKES_SHOWN]:
            say(f"  {mistake.name}, {mistake.times} times, in {', '.join(mistake.exercises[:2])}")
            if mistake.feedback:
                screen.show(mistake.feedback, "    ")


def progress_json(progress: Progress) -> dict[str, object]:
    return {
        "accuracy": progress.accuracy.share,
        "answered": progress.accuracy.answered,
        "exercises": progress.exercises,
        "seen": progress.seen,
        "due": progress.due,
        "exam_date": progress.exam_date and progress.exam_date.isoformat(),
        "planned_today": progress.planned_today,
        "topics": [
            {
                "topic": topic.topic,
                "accuracy": topic.accuracy.share,
                "answered": topic.accuracy.answered,
                "exercises": topic.exercises,
                "seen": topic.seen,
                "due": topic.due,
            }
            for topic in progress.topics
        ],
        "mistakes": [
            {"name": each.name, "times": each.times, "exercises": each.exercises} for each in progress.mistakes
        ],
    }

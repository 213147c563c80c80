"""The conversation with a learner in a terminal: drills, exams and progress."""

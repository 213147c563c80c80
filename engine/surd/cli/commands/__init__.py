"""One module for each command or small family of commands. Each imports what is heavy only when it runs."""

# In the order of --help: a teacher's commands, a learner's, then an author's.
MODULES = (
    "browse",
    "worksheet",
    "grade",
    "rekey",
    "export",
    "templates",
    "mark",
    "drill",
    "exam",
    "progress",
    "serve",
    "new",
    "check",
    "preview",
    "schema",
)

"""The platforms. Each is a module here with a `PLATFORM`, and a `write(quiz, pools, file, id)` for its templates."""

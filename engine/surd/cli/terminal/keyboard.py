"""Reading what the learner types, or what is piped in."""

import io
import re
import sys
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

from surd.cli.console import inert, say
from surd.errors import suggestion


class Leaving(Exception):
    """The learner has quit, or the input has ended."""


class Command(NamedTuple):
    word: str
    argument: str = ""


class Keyboard:
    """`commands` maps each command's word to what it does. `quit` and `help` are everywhere."""

    def __init__(self, commands: Mapping[str, str]) -> None:
        self._commands = {**commands, "help": "show this list", "quit": "stop; everything so far is kept"}
        self._words = [usage.split()[0] for usage in self._commands]
        sys.stdin = sys.stdin or io.StringIO()  # None where it was closed
        self.is_live = sys.stdin.isatty() and sys.stdout.isatty()
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding=sys.stdin.encoding if sys.stdin.isatty() else "utf-8", errors="replace")
        if self.is_live:
            with suppress(ImportError):  # Windows edits lines without it
                import readline  # noqa: F401

    def line(self, prompt: str) -> str:
        try:
            typed = input(inert(prompt)).removeprefix("\ufeff").rstrip("\r")
        except EOFError:
            say()
            raise Leaving from None
        if not sys.stdin.isatty():
            say(typed)
        return typed

    def entry(self, prompt: str, *, in_words: bool = False, options: Collection[str] = ()) -> str | Command:
        """A response, or a command. A command starts with a colon, which can be left out if it can't be an answer."""
        while True:
            typed = self.line(prompt)
            text = typed.strip().casefold()
            if text == "?":
                text = ":hint" if "hint" in self._words else ":help"
            elif re.fullmatch(r":\d+[a-z]*", text) and "go" in self._words:
                text = f":go {text[1:]}"
            word, _, argument = text.removeprefix(":").partition(" ")
            is_bare = word in self._words and (not argument or word == "go") and not in_words
            if not text.startswith(":") and (not is_bare or text in map(str.casefold, options)):
                return typed
            # The first command that fits wins, so those that lose nothing are listed first.
            word = next((known for known in self._words if word and known.startswith(word)), word)
            if word == "quit":
                raise Leaving
            if word == "help":
                self.show_commands()
            elif word in self._words:
                return Command(word, argument.strip())
            else:
                say(f"There is no command ':{word[:30]}'.{suggestion(word, self._words)} Type :help for the list.")

    def ticks(self, count: int) -> list[int] | None:
        """Which of `count` numbered points the learner claims, from 0. None if they would rather not say."""
        ask = "Does yours? (yes or no) > " if count == 1 else "Which does yours make? (numbers, all or none) > "
        while True:
            text = self.line(ask).strip().casefold()
            if text in (":quit", ":q", "quit"):
                raise Leaving
            if text in (":skip", "skip"):
                return None
            if text in ("all", "yes", "y"):
                return list(range(count))
            if text in ("none", "no", "n", "0"):
                return []
            numbers = re.split(r"[\s,;]+", text.strip(",;."))
            if set(numbers) <= {str(number) for number in range(1, count + 1)}:
                return [int(number) - 1 for number in numbers]
            say("Type yes or no." if count == 1 else f"Type numbers from 1 to {count}, such as 1 2, or all, or none.")

    def pause(self, prompt: str) -> None:
        """Lets a person finish reading. Piped input has no line for this."""
        if self.is_live:
            self.entry(prompt)

    def show_commands(self) -> None:
        for usage, effect in self._commands.items():
            say(f"  :{usage:<8} {effect}")

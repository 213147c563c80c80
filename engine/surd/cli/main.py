"""Starting the command, and turning a person's mistake into a message and an exit status."""

import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from surd.cli import commands
from surd.cli.console import SPELL_OUT, warn
from surd.errors import Fault

# Start-up makes many objects and no garbage, and Python's own threshold spends a quarter of it looking for some.
_COLLECT_AFTER = 200_000


def run(arguments: Sequence[str]) -> None:
    """Run one command line. It always ends in SystemExit."""
    from surd.cli.app import app

    for module in commands.MODULES:
        import_module(f"{commands.__name__}.{module}")
    for command in app.registered_commands:  # or --help would cut each summary short
        command.short_help = (command.callback.__doc__ or "").partition("\n")[0]
    try:
        app(arguments, prog_name="surd")
    except Fault as fault:
        warn(str(fault))
        sys.exit(1)
    except OSError as error:
        warn(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        sys.exit(1)


def _interrupt_again(lost: "sys.UnraisableHookArgs") -> None:
    """Ctrl-C is swallowed if it lands in a finalizer, of which matplotlib has many, so it is sent once more."""
    if isinstance(lost.exc_value, KeyboardInterrupt):
        import _thread
        import threading

        threading.Timer(0.01, _thread.interrupt_main).start()
    else:
        sys.__unraisablehook__(lost)


def main() -> None:
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # so that half-made files are removed
    sys.unraisablehook = _interrupt_again
    gc.set_threshold(_COLLECT_AFTER)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy, under matplotlib, would start a thread per core
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=SPELL_OUT)
    try:
        run(sys.argv[1:])
    finally:
        gc.freeze()  # or leaving takes a last walk over all of sympy

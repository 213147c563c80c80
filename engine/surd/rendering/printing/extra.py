"""The packages that come with the extra `print`."""

from importlib import import_module
from typing import Any

from surd.errors import Fault


def needed(package: str) -> Any:
    try:
        return import_module(package)
    except ModuleNotFoundError as error:
        if error.name != package:
            raise
        # The name surd on PyPI is not this project's, so the remedy never asks pip for it.
        remedy = 'Run: pip install pypandoc-binary typst (or, in a clone of Surd: pip install ".[print]")'
        raise Fault(f'PDF and Word files need the extra "print". {remedy}') from None

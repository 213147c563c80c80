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
        raise Fault('PDF and Word files need the extra "print". Install it with: pip install "surd[print]"') from None

"""Surd: randomized exercises, solved exactly."""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    if name in ("expect", "Mark", "Verdict"):
        return getattr(import_module("surd.marking"), name)
    raise AttributeError(name)

"""The formula functions, one module for each family. A module's first line is its heading in the reference."""

import pkgutil
from importlib import import_module

from surd.formulas.registry import FUNCTIONS

for _family in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_family.name}")

__all__ = ["FUNCTIONS"]

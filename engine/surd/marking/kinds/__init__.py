"""The kinds of answer. A module here that has a `KIND` is one."""

import pkgutil
from collections.abc import Mapping
from importlib import import_module

from surd.marking.kinds.kind import Kind

_MODULES = [import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)]
KINDS: Mapping[str, Kind] = {module.KIND.name: module.KIND for module in _MODULES if hasattr(module, "KIND")}

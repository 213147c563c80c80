"""The plot helpers: `plot.NAME(…)` in a template calls PLOTS[NAME]."""

from collections.abc import Callable

from surd.text.markdown import Markdown

PLOTS: dict[str, Callable[..., Markdown]] = {}

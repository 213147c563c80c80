"""Plots as pictures, and as tables where there are no pictures."""

from functools import lru_cache

from surd.rendering.plots.table import data_table
from surd.text.plot_data import read_plot

__all__ = ["data_table", "picture"]


@lru_cache(maxsize=64)  # a sheet, its solution and the class file show the same plot
def picture(address: str, format: str) -> bytes:
    """The plot that an image's `plot:` address describes, as "svg" or "png"."""
    from surd.rendering.plots.canvas import drawn

    return drawn(read_plot(address), format)

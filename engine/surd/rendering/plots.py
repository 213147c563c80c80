"""Drawing plots."""


def picture(address: str, format: str) -> bytes:
    """The plot that an image's `plot:` address describes, as SVG or PNG."""
    raise NotImplementedError


def data_table(address: str) -> str:
    """The same plot's data as a Markdown table, for a terminal."""
    raise NotImplementedError

"""Stands in for the package `matplotlib`, around our `pyplot`."""

from warpwalk import pyplot as pyplot

__version__ = "3.10.0"

rcParams: dict[str, object] = {}


def use(backend: str, *, force: bool = True) -> None:
    """There is one way to show a picture, whichever is asked for."""

"""Stands in for the package `matplotlib`, whose other names our `pyplot` deals with."""

from warpwalk import pyplot


def __getattr__(name: str) -> object:
    return getattr(pyplot, name)

"""A dispatcher's methods that show the work of Numba's compiler, which does not run here."""

from __future__ import annotations

from collections.abc import Callable
from typing import NoReturn

from warpwalk import driver, sources
from warpwalk.messages import Refusal, msg


def machine_code(*arguments: object, **options: object) -> NoReturn:
    raise Refusal(msg("script-no-machine-code"), kind="unsupported")


def skipped(name: str) -> Callable[..., None]:
    """For one that only prints, so that the script can go on without it."""

    def method(*arguments: object, **options: object) -> None:
        driver.report("skipped-call", sources.call_site(), msg("script-no-listing", name=name))

    return method

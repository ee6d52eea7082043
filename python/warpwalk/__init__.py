"""Runs Numba programs for CUDA on a simulated GPU.

Every run imports this file, in the browser too, so each name's module is loaded on first use.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from warpwalk.notebook import load_ipython_extension
    from warpwalk.report import Finding, Report
    from warpwalk.stand_ins import install
    from warpwalk.testing import Simulation, SimulationEnded, run, simulate

__all__ = [
    "Finding",
    "Report",
    "Simulation",
    "SimulationEnded",
    "install",
    "load_ipython_extension",
    "run",
    "simulate",
]

_MODULES = {
    "Finding": "report",
    "Report": "report",
    "Simulation": "testing",
    "SimulationEnded": "testing",
    "install": "stand_ins",
    "load_ipython_extension": "notebook",
    "run": "testing",
    "simulate": "testing",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

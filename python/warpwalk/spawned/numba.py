"""Installs the stand-ins in a process that a script's `multiprocessing` starts afresh.

Such a process inherits `sys.path`, which has this folder, but no import hook.
"""

import sys
from importlib import import_module
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2]))  # The package need not be installed.
import_module("warpwalk.stand_ins").install()
sys.modules[__name__] = import_module("warpwalk.numba")

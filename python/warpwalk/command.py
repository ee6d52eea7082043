"""The native command that the wheel holds, set to run scripts with this Python and this package."""

import os
import signal
import sys
from pathlib import Path
from typing import NoReturn

PACKAGE = Path(__file__).parent


def executable() -> str:
    """A checkout holds no command, and there WARPWALK names the one that was built."""
    own = PACKAGE / "bin" / "warpwalk"
    return str(own) if own.exists() else os.environ.get("WARPWALK", str(own))


def environment() -> dict[str, str]:
    ours = {"WARPWALK_PYTHON": sys.executable, "WARPWALK_PACKAGE": str(PACKAGE.parent)}
    return {**os.environ, **ours}


def main() -> NoReturn:
    # Python ignores this signal, and a program that takes its place would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execve(executable(), ["warpwalk", *sys.argv[1:]], environment())

"""Lets pytest run by itself on what `scripts/test` last built."""

import os

from tasks import targets

os.environ.setdefault("WARPWALK", str(targets.RELEASE.command))
os.environ.setdefault("WARPWALK_WASM", str(targets.RELEASE.module))

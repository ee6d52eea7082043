"""`%load_ext warpwalk`, and the `%%warpwalk` cell."""

from typing import Any


def load_ipython_extension(shell: Any) -> None:
    from warpwalk.notebook.magic import cell_magic

    shell.register_magic_function(cell_magic(shell), "cell", "warpwalk")

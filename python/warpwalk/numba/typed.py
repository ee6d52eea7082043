"""Numba's typed containers, which are Python's own since `@jit` functions run as Python."""

from __future__ import annotations

from typing import Any


class List(list[Any]):
    @classmethod
    def empty_list(cls, item_type: object, allocated: int = 0) -> List:
        return cls()


class Dict(dict[Any, Any]):
    @classmethod
    def empty(cls, key_type: object, value_type: object, n_keys: int = 0) -> Dict:
        return cls()

"""Numba's exceptions and warnings, which scripts catch and filter by name."""

from warpwalk.messages import Refusal


class NumbaError(Exception):
    pass


class TypingError(Refusal, NumbaError):
    """Device code that cannot be compiled."""


class RequireLiteralValue(TypingError):
    """A value had to be known while compiling, and was not."""


class NumbaWarning(Warning):
    pass


class NumbaPerformanceWarning(NumbaWarning):
    pass


class NumbaDeprecationWarning(NumbaWarning, DeprecationWarning):
    pass


class NumbaPendingDeprecationWarning(NumbaWarning, PendingDeprecationWarning):
    pass


class NumbaExperimentalFeatureWarning(NumbaWarning):
    pass


class NumbaDebugInfoWarning(NumbaWarning):
    pass


class NumbaInvalidConfigWarning(NumbaWarning):
    pass


class NumbaTypeSafetyWarning(NumbaWarning):
    pass

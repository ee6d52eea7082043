"""Built-ins that are easier to write in Python than in bytecode.

They are device code, compiled like the learner's own for the types of each call. `type(x)(1)` is
how a constant takes the precision of `x`.
"""

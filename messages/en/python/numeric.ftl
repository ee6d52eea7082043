### Python's wording of ../numeric.ftl.

numeric-int-overflow = { numeric-threads-overflow } an `int32` in { $expression }
    .advice =
        { $example } An `int32` holds -2147483648 to 2147483647.
        Convert an operand with `int64(...)` first.

numeric-division-by-zero =
    .advice =
        { $example }
        A kernel raises no `ZeroDivisionError`: it carries on with a meaningless result. Test the divisor first.

numeric-shift =
    .advice =
        { $example }
        A kernel's integers have a fixed size, unlike Python's. The count must be from 0 to { $most }.

numeric-spreads = It reaches { $element } on { $line }, and spreads to whatever is computed from that. Follow the operands back, or test for this case first. If it is meant, write it as `math.inf` or `math.nan`.

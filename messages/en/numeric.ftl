### Arithmetic that goes wrong. finding.ftl explains the common arguments.
### $expression is the learner's code, and $example is numeric-first.

numeric-first = First: { $first } computes { $computation }.

numeric-int-overflow = { numeric-threads-overflow } an `int` in { $expression }
    .advice =
        { $example } An `int` holds -2147483648 to 2147483647.
        Convert an operand to `long long` or `size_t` first: storing the result in a wider variable comes too late.
numeric-long-overflow = { numeric-threads-overflow } a 64-bit integer in { $expression }
    .advice =
        { $example } The result does not fit in 64 bits.
        If it is meant to wrap around, use an unsigned type.
numeric-threads-overflow =
    { $thread_count ->
        [0] the host overflows
        [one] 1 thread overflows
       *[other] { $thread_count } threads overflow
    }
numeric-division-by-zero =
    { $thread_count ->
        [0] the host divides an integer by zero in { $expression }
        [one] 1 thread divides an integer by zero in { $expression }
       *[other] { $thread_count } threads divide an integer by zero in { $expression }
    }
    .advice =
        { $example }
        { $host ->
            [true] On a CPU this ends the program. Test the divisor first.
           *[false] A GPU carries on with a meaningless result. Test the divisor first.
        }
numeric-shift =
    { $thread_count ->
        [0] the host shifts a { $bits }-bit value too far in { $expression }
        [one] 1 thread shifts a { $bits }-bit value too far in { $expression }
       *[other] { $thread_count } threads shift a { $bits }-bit value too far in { $expression }
    }
    .advice =
        { $example }
        The count must be from 0 to { $most }. Beyond that, a CPU and a GPU give different answers.

# $result is "NaN", numeric-infinity or numeric-minus-infinity.
numeric-non-finite = { $expression } gives { $result }, which spoils { $array }
# In these two, "it" is that result.
numeric-becomes-nan = On { $line }, { $computation } turns it into NaN.
numeric-spreads = It reaches { $element } on { $line }, and spreads to whatever is computed from that. Follow the operands back, or test for this case first. If it is meant, write it as `INFINITY` or `NAN`.
numeric-stored-here = stored here
numeric-infinity = infinity
numeric-minus-infinity = -infinity

## A $computation, with the values that its operands had.

numeric-operation = { $left } { $operator } { $right }
numeric-negation = -({ $operand })
numeric-call = { $function }({ $arguments })
numeric-arguments = { $earlier }, { $last }
numeric-narrowing = { $operand } in a type that is too small for it

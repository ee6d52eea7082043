### Compile errors about constant expressions.

# $what is one of the noun phrases below.
constant-not-integer = { $what } must be an integer, and this is `{ $type }`
constant-not-known = { $what } must be known when the program is compiled
    .advice = Use a literal, a `constexpr` variable or a macro.

## What a constant is needed for.

constant-alignment = an alignment
constant-array-designator = an element's index
constant-array-size = the size of this array
constant-bit-field-width = the width of a bit-field
constant-case-value = the value of a `case`
constant-constexpr-if = the condition of `if constexpr`
constant-enumerator = the value of an enumerator
constant-launch-bound = a launch bound
constant-static-assert = the condition of a `static_assert`
constant-template-argument = a template argument

## Quantities that may be past a limit.

constant-steps = the number of steps in this constant expression
constant-depth = the depth of this constant expression

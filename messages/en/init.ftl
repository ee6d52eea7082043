### Compile errors about giving an object its first value, and about `new`.

init-scalar-from-several = `{ $type }` is initialised from one value, not { $count }
init-reference-unbound = a reference must be given something to refer to
# $pattern is a type with `auto` in it, and $type is that of the value.
init-cannot-deduce = cannot work out `{ $pattern }` from `{ $type }`

## Lists and strings.

init-list-misplaced = a braced list cannot be used here
init-array-needs-braces = an array is initialised with a list in braces, such as `{ "{" }1, 2, 3{ "}" }`
init-too-many-values = too many values for `{ $type }`
init-string-too-long =
    { $needed ->
        [one] this text needs 1 character with its closing zero, and the array holds { $held }
       *[other] this text needs { $needed } characters with its closing zero, and the array holds { $held }
    }
# These two are about `.name = value` in a list, where members must come in their order.
init-designator-misplaced = there is no member `{ $name }` to set at this point
init-designator-unknown = `{ $type }` has no member `{ $name }` at this point

## `new`.

init-new-reference = `new` cannot make a reference
init-new-length-not-integer = the length of an array must be an integer, and this is `{ $type }`
init-new-too-many-values = too many values for this array
init-allocator-result = `operator new` must return `void*`

## Features, which complete "the simulator does not support ...".

init-own-initializer-list = a class of your own called `initializer_list`
init-sized-array-delete = an `operator delete[]` that takes a size

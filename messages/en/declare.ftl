### Mistakes in declarations: of names, types, classes and namespaces.

## Errors, and their advice.

declare-bad-alignment = an alignment must be a power of two, up to { $largest }
declare-nothing = this declares nothing
    .advice = A name is missing after the type.
declare-statement-outside = `{ $keyword }` belongs inside a function
    .advice = There may be one `{ "}" }` too many above.
declare-nested-namespace = a namespace cannot be opened inside a function or a class
declare-linkage-language = `extern` takes "C" or "C++"
declare-nested-linkage = `extern "C"` cannot be used inside a function or a class
declare-using-namespace = `using namespace` needs a namespace, and cannot be used in a class
declare-using-unqualified = `using` needs a qualified name, such as `std::cout`, or `namespace`
declare-using-not-base = `{ $type }` is not a base class here
# $reason says which use of a standard header the simulator cannot take.
declare-assertion-unsupported =
    { $explained ->
        [true] the simulator does not support this: { $reason }
       *[false] the simulator does not support this
    }
    .advice = { lang-use-nvcc }
# $reason is the program's own text.
declare-assertion-fails =
    { $explained ->
        [true] this static assertion fails: { $reason }
       *[false] this static assertion fails
    }
declare-void-reference = there is no reference to `void`
declare-reference-pointer = there is no pointer to a reference
declare-array-size-type = the size of an array must be an integer, and this is `{ $type }`
declare-array-size-negative = the size of an array cannot be negative
declare-array-element = there is no array of `{ $type }`
declare-array-inner-size = only the first size of an array can be left out
    .advice = Give the length of a row, or use a flat array and index it with `[row * width + column]`.
declare-defined-twice = `{ $name }` is defined twice
declare-not-a-scope = `{ $name }` is not a namespace, a class or an enum, so `::` cannot follow it
declare-cuda-type = `{ $name }` is already a type in CUDA
    .advice = Use CUDA's own, or choose another name.
declare-already-declared = `{ $name }` is already declared here
declare-assign-instead = To change its value, leave out the type. For a new variable, choose another name.
# $key is the keyword `struct`, `class` or `union`.
declare-wrong-class-key = `{ $name }` is not a { $key }
declare-class-here = a class cannot be defined here
declare-not-a-class = `{ $name }` is not a class
declare-member-space = a member lives wherever its object does, so it cannot name a memory space
declare-friend-outside = `friend` can be used only inside a class
declare-enum-base = an enum is built on an integer type, not `{ $type }`
declare-enumerator-range = the value of `{ $name }` does not fit in `{ $type }`
declare-move-statement = Statements belong inside a function.
declare-mixed-type = these words do not make one type
declare-not-a-type = `{ $name }` is not a type
declare-needs-header = It needs `#include <{ $header }>`.
declare-used-early = `{ $name }` is used before it is declared
    .advice = Move its definition above this line, or declare it there.
declare-check-spelling = Check its spelling. If that is right, download this program and build it with nvcc.

## Labels of a second place in the source.

declare-declared-here = declared here
declare-declared-before = declared before here
declare-first-declaration = the first declaration
declare-first-definition = the first definition
declare-defined-here = it is defined here
declare-other-declaration = the other declaration

## Features, as noun phrases for lang-unsupported.

declare-clusters = clusters of blocks
declare-attribute = the attribute `{ $name }`
declare-binding-outside = structured bindings outside a function
declare-aligned-typedef = an alignment on a typedef, which belongs after `struct`
declare-packed-part = `packed` on anything but a whole struct
declare-virtual-bases = virtual base classes
declare-packed-enums = packed enums
declare-variable-length-type = a variable-length array type here

## Quantities, as noun phrases for lang-past-limit.

declare-type-depth = the depth of this type

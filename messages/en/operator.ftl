### Compile errors about operators.

operator-operand = `{ $operator }` cannot be used with `{ $type }`
# $left and $right are types. One of the next four may be its advice.
operator-operands = `{ $operator }` cannot be used with `{ $left }` and `{ $right }`
operator-remainder-of-reals = `%` takes integers. For floating-point numbers, use `fmodf` or `fmod`.
operator-not-power = `^` is exclusive or. For a power, use `powf` or multiply.
# $name is threadIdx or one of its kin.
operator-pick-dimension = Pick one dimension, as in `{ $name }.x`.
operator-one-pointer = One side is a pointer. For what it points at, use `*` or an index.
operator-no-common-type = the two results of this `?:` have nothing in common: `{ $first }` and `{ $second }`

## Assignment. $target is the code on its left.

operator-assign-built-in = `{ $target }` is set by the launch, and cannot be changed
operator-assign-array = `{ $target }` is an array, and an array cannot be assigned as a whole
    .advice = Assign its elements one by one, or copy them with `memcpy`.
operator-assign-value = `{ $target }` is not a variable, so it cannot be changed
# One of the next two may be its advice.
operator-assign-const = `{ $target }` is const, so it cannot be changed
operator-const-pointee = It is reached through a pointer or a reference to const.
operator-const-capture = The lambda holds a copy. Capture it by reference, or mark the lambda `mutable`.
operator-assign-constant-memory = `{ $name }` is in constant memory, which a kernel can only read
    .advice = Set it from the host with `cudaMemcpyToSymbol`.

## Indexing.

# $array is code, $type is its type, and $index is the type of the index.
operator-not-indexable = `{ $array }` is `{ $type }`, which cannot be indexed with `{ $index }`
# The row and the column are a matrix's.
operator-flat-array = A flat array takes one index, such as `[row * width + column]`.
operator-index-not-integer = an index must be an integer, and this is `{ $type }`
operator-index-void = a `void*` cannot be indexed
    .advice = Cast it to a pointer to the elements' type.
operator-index-host-array = `{ $name }` is a host array, so device code can index it only with a constant
    .advice = Declare it `__constant__` or `__device__`.

## Pointers.

operator-needs-pointer = `{ $operator }` needs a pointer, and this is `{ $type }`
operator-use-dot = Use `.` to reach a member of an object.
operator-read-void = a `void*` points at nothing that can be read
operator-cast-void-pointer = Cast it to another pointer type first.
operator-address-of-value = `&` needs a variable, and this is only a value
operator-address-of-bit-field = a bit-field has no address

## Quantities that may be past a limit.

operator-expression-depth = the depth of the operations in this expression
operator-count = the number of operations in this program

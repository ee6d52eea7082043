### Compile errors about conversions and casts. $from and $to are types.

convert-cannot = cannot convert `{ $from }` to `{ $to }`
convert-function = `{ $name }` is a function, and cannot become `{ $to }`
    .advice = { call-add-parentheses }
convert-narrowing = braces do not convert `{ $value }` to `{ $to }`, which could change its value
    .advice = Write a value of that type, or add a cast.

## Advice on a value that cannot be converted.

convert-reference-drops-const = It is const, and the reference would allow changing it.
convert-reference-needs-variable = A reference that is not const needs a variable of exactly its own type.
convert-device-ptr = `thrust::raw_pointer_cast(...)` gives the plain pointer inside it.
convert-device-vector = `thrust::raw_pointer_cast(v.data())` gives a plain pointer to a vector's elements.
convert-from-void = The function returns nothing.
convert-from-void-pointer = C++ needs a cast here: `({ $to })`.
convert-drops-const = That would drop `const`, and allow changing constant data.
convert-drops-volatile = That would drop `volatile`.
convert-pass-address = To pass its address, write `&` before it.
convert-pass-address-of-pointer = To pass the pointer's own address, write `&` before it.
convert-array-of-arrays = A 2-D array is one block, not an array of pointers.
convert-dereference = This is a pointer. For what it points at, use `*` or an index.

## Casts.

convert-cannot-cast = cannot cast `{ $from }` to `{ $to }`
convert-use-reinterpret-cast = Use `reinterpret_cast` between unrelated pointer types.
convert-no-cast-to = nothing can be cast to `{ $to }`
convert-cast-drops-const = this cast from `{ $from }` to `{ $to }` drops `const`
    .advice = Add `const` to the type that it casts to.
convert-pointer-truncated = a pointer does not fit in `{ $to }`
    .advice = Cast it to `uintptr_t`, or print it with `%p`.

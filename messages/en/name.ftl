### Compile errors about what a name means, and who may use it.

name-did-you-mean = Did you mean `{ $name }`?
# Labels the line that declares what an error is about.
name-declared-here = declared here
name-undeclared = `{ $name }` is not declared
name-ambiguous = `{ $name }` is ambiguous: two namespaces in use declare it
    .advice = Write the namespace before the name.
# Labels one of the two declarations of an ambiguous name.
name-one-is-here = one of them is here
# Completes "the simulator does not support ...". $reason is from prelude.ftl.
name-unavailable = `{ $name }`: { $reason }

## Names that are not values.

name-is-type = `{ $name }` is a type, and a value is needed here
name-is-namespace = `{ $name }` is a namespace, not a value
name-is-pack = `{ $name }` is a pack, and needs `...` after it
name-overloaded = `{ $name }` is a function, and it is not clear which one is meant
    .advice = { call-add-parentheses }
name-type-not-deduced = `{ $name }` is used before its type is known

## Members.

# $owner is a type, or a built-in variable such as threadIdx.
name-no-member = `{ $owner }` has no member `{ $name }`
name-not-member-of = `{ $name }` is not a member of `{ $type }`
name-member-of-pointer = this is a pointer, `{ $type }`, so it has no member `{ $name }`
    .advice = Use `->` to reach a member through a pointer.
name-member-of-device-element = the host cannot reach the member `{ $name }` of an element in device memory
    .advice = Copy the whole element into a variable of its type, and use that. To change a member, assign the variable back afterwards.
name-member-of-non-class = `{ $type }` is not a struct or a class, so it has no member `{ $name }`
name-needs-object = `{ $name }` is a member of `{ $type }`, and there is no object here to take it from
name-this-outside-member = `this` exists only inside a member function that is not static
name-inaccessible =
    { $private ->
        [true] `{ $name }` is private in `{ $type }`
       *[false] `{ $name }` is protected in `{ $type }`
    }
    .advice = Members of a `class` are private until a `public:` label.

## Lambdas.

name-local-not-captured = `{ $name }` belongs to the enclosing function and is not captured
    .advice = Add it to the lambda's capture list, or begin the lambda with `[=]` or `[&]`.
name-outer-capture = `{ $name }` is not captured by this lambda
name-this-not-captured = this lambda uses a member, and does not capture `this`
    .advice = Add `this` to its capture list.

## Host and device.

# $cout is whether the variable is std::cout.
name-host-variable = `{ $name }` is a host variable, and device code cannot reach it
    .advice =
        { $cout ->
            [true] Use `printf` in device code.
           *[false] Pass it to the kernel as an argument, or declare it `__device__` or `__constant__`.
        }
# $name is threadIdx or one of its kin. One of the next two is its advice.
name-device-only = `{ $name }` exists only in device code
name-only-in-kernels = Only the threads of a kernel have a place in a grid.
name-mark-function = If `{ $function }` is a kernel, mark it `__global__`. If a kernel calls it, mark it `__device__`.

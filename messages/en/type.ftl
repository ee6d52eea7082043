### Compile errors about a type of which there can be no object.

type-void-value = there can be no value of type `void` here
type-no-size = `{ $type }` has no size
type-incomplete = `{ $type }` is not defined yet, so its size and members are unknown
type-array-needs-size = this array needs a size
type-abstract = `{ $type }` is abstract, so there can be no object of it
    .advice = Its function `{ $function }` is `= 0`. Use a class that overrides it.
# A quantity that may be past a limit.
type-object-size = the size of `{ $type }` in bytes

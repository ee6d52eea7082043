### Compile errors about the bases and members of a class.

class-base-not-class = `{ $type }` is not a class, so nothing can derive from it
class-not-direct-base = `{ $type }` is not a direct base class here
class-member-array-size = the size of a member array must be known when the program is compiled
class-bit-field-width = a bit-field is an integer of at least one bit, and no more than its type has
class-cannot-default = only a default, copy or move operation can be `= default`
class-const-member-not-set = this constructor gives no value to the const member `{ $name }`
    .advice = Set it after a `:` that follows the parameters.
class-not-assignable = `{ $type }` cannot be assigned, since its member `{ $member }` cannot

## Virtual functions.

class-override-result = `{ $name }` must return `{ $type }`, as the function that it overrides does
class-overrides-nothing = `{ $name }` overrides nothing
    .advice = No base class has a virtual function with this name and these parameters.
class-pure-not-virtual = only a virtual function can be `= 0`

## Features, which complete "the simulator does not support ...".

class-virtuals-in-later-base = virtual functions in any base class but the first
class-inherit-variadic = inheriting a constructor that takes `...`
class-packed-bit-field = bit-fields in a packed struct
class-packed-on-device = the members of a packed struct in device code

## Quantities that may be past a limit.

class-base-count = the number of base classes
class-depth = the depth of classes inside classes

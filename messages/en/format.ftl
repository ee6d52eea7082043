### Mistakes with printf and scanf. $conversion is a part of the format, such as %d.

# $expected is one of the noun phrases below. $argument is code, or format-its-argument.
format-expects = `{ $conversion }` expects { $expected }, but { $argument } has type `{ $type }`
format-its-argument = its argument
format-a-real = a floating-point number
format-a-string = a C string
format-a-pointer = a pointer
format-an-integer = an integer
format-bits = { $bits } bits
format-an-address = an address
format-address-of =
    { $real ->
        [true] the address of a real of { $bytes } bytes
       *[false] the address of an integer of { $bytes } bytes
    }
format-converts-nothing = { format-use } `{ $function }` converts nothing: it reads the argument's bits as the format says.
format-use = Use `{ $conversion }`.
format-put-ampersand = Put `&` before a variable that is to be filled in.
format-scan-conversions = Use `%d` for an int, `%zu` for a size_t, `%f` for a float and `%lf` for a double.

format-no-argument = there is no argument for `{ $conversion }`
format-prints-garbage = A real program prints whatever happens to lie in its place.
format-spare-arguments = the format has no `%` for the last { $count } of its arguments
format-lone-percent = the format has a `%` that begins no conversion
    .advice = To print a percent sign, write `%%`.
format-unsupported = the simulator does not support `{ $conversion }` in a format
format-too-wide = a width or a precision of { $width } is past the limit of { $limit }
    .advice = It counts the characters to print. Check that it has not changed places with the value.

## In a kernel

format-too-many-values = a kernel's `printf` takes at most { $limit } values, and this one has { $values }
    .advice = A GPU prints garbage for the rest. Split it into two calls.
format-not-on-device = a kernel's `printf` does not have `{ $conversion }`
    .advice = A GPU prints it as it stands, or prints wrong values from here on.
format-write-precision = Write the precision as a number, as in `%.3f`.
format-give-in-order = Give the values in the order in which they are printed.

### What stops a compilation as a whole.

compile-no-source = there is no source file
compile-unreadable = cannot read `{ $file }`

## Labels of a second place, when an error may follow from a header or a declaration that was skipped.

# $error is a whole message, such as "`thrust` is not declared". "It" is what was skipped.
compile-without-it = without it, { $error }
compile-may-declare = the simulator skipped this, which may be what declares it

### What stops a compilation as a whole.

compile-no-source = there is no source file
compile-unreadable = cannot read `{ $file }`

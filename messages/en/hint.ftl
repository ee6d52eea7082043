### What a host program for a function with no `main` lacks, and mistakes in the `// harness:` comments that correct it.

hint-no-value = no value can be guessed for `{ $name }`, which is a `{ $type }`
    .advice = If one expression cannot make it, write a `main`, or a host function that makes it and launches the kernel.
hint-no-pitch = `{ $name }` is a stride, and the kernel does not show how long it must be
hint-no-argument = no type can be guessed for the template's parameter `{ $name }`
hint-template-guessed = The arguments of `{ $instance }` are a guess. To give one, add a comment such as `{ $line }`.
hint-add-line = To give it, add a comment like this, in terms of numbers and the other parameters: `{ $line }`
hint-malformed = this comment is not a correction that the harness knows
    .advice = They look like `// harness: n = 1000`, `// harness: out has n * n elements`, `// harness: labels holds indices below 10`, `// harness: n is a multiple of 4`, `// harness: compare with add_on_cpu` and `// harness: run scale`.
hint-no-function = this file has no kernel or host function called `{ $name }`
hint-no-name = the host program for `{ $function }` has nothing called `{ $name }`
    .advice = A comment can name a parameter, a template's parameter, `block`, `grid` or `shared_bytes`.
hint-unsuitable = this cannot be said of `{ $name }`
    .advice = A number takes `= 1000`. A size also takes `is a multiple of 4`, `is a power of two` and `is any size`. An array takes `has n elements` and `holds zeros`.
hint-not-a-count = `{ $name }` needs a whole number from 1 to 2147483647 here, and this is `{ $value }`
hint-block-too-large = a block has at most { $limit } threads
hint-circular = this gives `{ $name }` in terms of itself
hint-not-runnable = `{ $name }` is not a kernel, and launches none
hint-does-not-compile = the host program for `{ $function }` does not compile: { $error }
    .advice = Check any `// harness:` comments. A template's argument is given by one such as `// harness: T = double`.

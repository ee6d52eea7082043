### Mistakes in the form of statements and expressions.

## What the parser expected to find, as noun phrases.

syntax-wanted-name = a name
syntax-wanted-class-name = a class name
syntax-wanted-type = a type
syntax-wanted-declaration = a declaration
syntax-wanted-template-parameter = a template parameter
syntax-wanted-statement = a statement
syntax-wanted-label = a label
syntax-wanted-pack = a pack
syntax-wanted-parameter-type = a parameter's type
syntax-wanted-enumerator = an enumerator
syntax-wanted-capture = a variable to capture
syntax-wanted-member-name = a member's name
syntax-wanted-value = a value
syntax-wanted-constraint = a constraint
syntax-wanted-string = a string
syntax-wanted-default-or-delete = `default` or `delete`

## Errors, and their advice.

# $wanted is a piece of code in backticks, or one of the syntax-wanted-* above.
syntax-expected-at-end = expected { $wanted }, and the file ends here
syntax-expected = expected { $wanted } before `{ $found }`
syntax-missing-semicolon = a `;` is missing here
syntax-closes-nothing = this `{ $bracket }` closes nothing
syntax-keyword-as-name = `{ $keyword }` is a keyword, so it cannot be { $wanted }
syntax-never-closed = this `{ $bracket }` is never closed
syntax-device-exceptions = device code cannot use exceptions
    .advice = Write an error code to device memory, or use `assert`.
syntax-try-without-catch = this `try` has no `catch`
syntax-not-binary = `{ $operator }` is not an operator that joins two values
syntax-launch-brackets = a launch is written with three angle brackets on each side
    .advice = Write `{ $kernel }<<<blocks, threads>>>(...)`.
syntax-launch-unclosed = this `<<<` has no `>>>` to close it
syntax-launch-arguments = a launch needs its arguments after `>>>`
    .advice = Write `()` if the kernel takes none.
syntax-label-missing = this `goto` names a label that the function does not have
syntax-goto-passes-object = this `goto` jumps past the construction of an object
    .advice = Move the declaration above the `goto`, or put braces around the code that uses it.
syntax-case-passes-object = a jump to this label passes the construction of an object
    .advice = Put braces around the statements of the case above.
syntax-goto-passes-variable = this `goto` jumps past the initialisation of `{ $name }`
    .advice = Move the declaration above the `goto`, or put braces around the code that uses it.
syntax-case-passes-variable = a jump to this label passes the initialisation of `{ $name }`
    .advice = Put braces around the statements of the case above.
syntax-outside-loop = `{ $keyword }` can be used only inside a loop
    .advice = To end the function, or this thread's part in a kernel, use `return`.
syntax-extra-brace = this `{ "}" }` closes nothing
    .advice = There is one too many, here or above.
syntax-type-as-value = `{ $type }` is a type, and a value is needed here
syntax-label-twice = the label `{ $name }` is used twice
syntax-else-without-if = this `else` has no `if`
    .advice = Look for a stray `;` after the `if (...)`, or for missing braces around its statements.
syntax-statements-outside = statements belong inside a function
syntax-block-never-closed = this `{ "{" }` is never closed
    .advice = A `{ "}" }` is missing, for this or for a block inside it.
syntax-switch-type = a `switch` needs an integer or an enum, and this is `{ $type }`
syntax-outside-switch = `{ $keyword }` can be used only inside a `switch`
syntax-case-twice = this `switch` already has this case
syntax-for-redeclares = `{ $name }` is already declared by this `for`
    .advice = Give the inner variable another name.
syntax-range-type = a range-for needs an array or a container, and this is `{ $type }`
syntax-range-pointer = A pointer does not know how many elements follow it. Loop over an index.

## Labels of a second place in the source.

syntax-first-case = the first one

## Features, as noun phrases for lang-unsupported.

syntax-elvis-object = `?:` with an object before it and nothing in the middle
syntax-member-pointers = pointers to members
syntax-new-auto = `new auto`
syntax-designators-unordered = giving an array's elements out of order
syntax-raw-literal = a literal operator that takes the digits as text
syntax-noexcept-operator = `noexcept` as a question
syntax-label-in-expression = labels inside an expression
syntax-assembly = inline PTX or assembly
syntax-case-range = so long a range in a `case`
syntax-for-declaration = a declaration as the condition of a `for`
syntax-typeid-of = `typeid` of `{ $type }`

## Quantities, as noun phrases for lang-past-limit.

syntax-expanded-size = the amount of code that templates expand to
syntax-operator-chain = the length of this chain of operators
syntax-nesting = the nesting of brackets, blocks and templates
syntax-if-chain = the length of this chain of `if`s

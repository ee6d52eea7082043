### Mistakes in the preprocessor's directives and macros. $directive is a name such as "ifdef".

directive-unknown = `#{ $name }` is not a directive
    .advice = The usual ones are #include, #define, #if, #ifdef, #ifndef, #else, #endif and #pragma. A comment begins with `//`.
directive-mid-line = a directive must begin its own line
directive-header-name = expected a header's name, as in <stdio.h> or "mine.h"
directive-lost-angles = Web pages often lose the text between < and >.
directive-line-number = #line needs a line number
directive-too-many-tokens = the program is longer than the limit of { $limit } tokens
directive-cell-magic = `{ $line }` is a notebook's command, so it is skipped
    .advice = Outside a notebook, delete this line before you build with nvcc.

## Conditionals

directive-no-endif = this conditional has no #endif
directive-no-if = this #{ $directive } has no #if
directive-after-else = this #{ $directive } comes after #else
directive-query-needs-name = `{ $query }` needs a name in parentheses
# In these two, $wanted is one of the three noun phrases below.
directive-condition-needs = this condition needs { $wanted } before `{ $found }`
directive-condition-ends = this condition needs { $wanted } at its end
directive-an-operator = an operator
directive-a-value = a value
directive-a-symbol = a `{ $symbol }`
directive-condition-too-deep = this condition is nested too deeply
directive-divides-by-zero = this condition divides by zero
    .advice = In #if, a name that is no macro is 0.
directive-whole-numbers = #if can compare whole numbers only
# A noun phrase, for lang-unsupported.
directive-goto-between-sides = `goto` in a function that tests `__CUDA_ARCH__`
directive-host-only-function = the simulator does not support functions that exist only where `__CUDA_ARCH__` is undefined
    .advice = Move this out of its #if, or download this program and build it with nvcc.

## Macros

directive-needs-name = #{ $directive } needs the name of a macro
directive-macro-parameters = the parameters of the macro `{ $macro }` must be names with commas between them
    .advice = If the `(` begins the macro's value, put a space before it.
directive-va-opt = `__VA_OPT__` needs its text in parentheses, and cannot nest
directive-paste-at-edge = `##` needs something on each side to join
directive-bad-paste = `##` joins `{ $left }` and `{ $right }`, which do not make one word or operator
directive-stringize = `#` in a macro must be followed by one of its parameters
    .advice = A macro cannot hold a directive. Check for a `\` too many on the line before.
directive-arguments-unclosed = the `(` after the macro `{ $macro }` is never closed
directive-argument-count =
    { $wanted ->
        [one] the macro `{ $macro }` takes 1 argument, but is given { $given }
       *[other] the macro `{ $macro }` takes { $wanted } arguments, but is given { $given }
    }
directive-every-comma = Every comma outside parentheses starts an argument, even inside <>, <<<>>> or { "{}" }.
directive-macros-too-deep = macros are nested more than { $limit } deep here
directive-too-much-text = `#` and `##` have made more than { $megabytes } MB of text
directive-too-much-expansion = macro expansion has passed its limit of { $limit } tokens
    .advice = Macros that each use the next one twice grow exponentially. Use a function or a loop.

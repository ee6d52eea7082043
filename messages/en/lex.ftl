### Mistakes in single words of a program: comments, quotes, numbers and stray characters.

lex-open-comment = this comment never ends
    .advice = Close it with `*/`.
lex-open-raw-string = this raw string never ends
lex-open-quote = this `{ $quote }` is never closed
    .advice =
        { $curly ->
            [true] A curly quote cannot close it. Type the straight one in its place.
           *[false] A string or a character must end on the line where it begins.
        }
lex-backslash = a `\` outside a string must be the last thing on its line
    .advice = In a macro, it continues the line only when nothing follows it, not even a comment.
lex-backtick = a backtick is not part of C++
    .advice = Chats and web pages put a line of three around their code. Delete those lines.
lex-at-sign = `@` can appear only in a string or a comment
    .advice = If this is Python, as in `@cuda.jit`, run it with Numba. The simulator runs CUDA C++.

## $number is a code point, such as U+201C.

lex-control-character = the control character { $number } is not code
    .advice = Check that this is a source file, and not a program, an archive or a document.
lex-stray = `{ $character }` ({ $number }) can appear only in a string or a comment
# $name is one of the noun phrases below.
lex-lookalike = `{ $character }` ({ $number }) is { $name }, which C++ does not read
    .advice = Type `{ $ascii }` in its place. Web pages, word processors and input methods make this swap.
lex-curly-quote = a curly quote
lex-typographic-dash = a typographic dash
lex-multiplication-sign = a multiplication sign
lex-division-sign = a division sign
lex-less-than-or-equal-sign = a less-than-or-equal sign
lex-greater-than-or-equal-sign = a greater-than-or-equal sign
lex-not-equal-sign = a not-equal sign
lex-ellipsis = an ellipsis
lex-ideographic-comma = an ideographic comma
lex-ideographic-full-stop = an ideographic full stop
lex-greek-question-mark = a Greek question mark
lex-full-width-character = a full-width character

## Literals

lex-unknown-suffix = nothing here gives a meaning to the suffix `{ $suffix }`
    .advice = For `ms` and its kin, write `using namespace std::chrono_literals;`, and for a string's `s`, `using namespace std::string_literals;`.
lex-not-a-number = `{ $text }` is not a number
lex-float-needs-point = A float needs a decimal point before its `f`, as in `2.0f`.
lex-octal-digits = A number that begins with 0 is octal, so its digits go up to 7.
lex-name-after-digit = A name cannot begin with a digit, and a product needs a `*`.
lex-real-too-large = `{ $text }` is too large for its type
    .advice = For infinity, write `INFINITY`.
lex-integer-too-large = `{ $text }` does not fit in 64 bits
lex-escape-needs-digits = `{ $escape }` needs hexadecimal digits after it
    .advice = For a backslash, as in a Windows path, write `\\`.
lex-character-length = single quotes hold one character
    .advice = For text, use double quotes.
lex-wide-character = the simulator has no wide characters
    .advice = Remove the letter before the quote, or build this program with nvcc.

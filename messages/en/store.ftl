### Why a learner's work cannot be stored, read or put in a link. Most are clauses that follow a
### colon, as in "This link cannot be opened: it is not JSON".

store-caution = Your work is kept in this browser only, which may delete it: Safari does after a week without a visit.
# The name of a draft that two tabs have both changed.
store-copy = { $title } (copy)

## The browser's storage

store-full = this browser's storage is full
store-blocked = this browser blocks storage for the site
store-newer-edit = a newer Warpwalk stored an edit here
store-newer-progress = a newer Warpwalk stored the progress here

## A file or a link

store-newer-format = it comes from a newer Warpwalk (format version { $version })
store-not-json = it is not JSON, or it was cut short
store-not-progress = it is not a file that Export saved (Warpwalk's progress format is missing)
store-link-damaged = it is damaged, or its end was cut off when it was copied
store-link-too-long = it takes { NUMBER($length) } characters, and a link holds { NUMBER($most) }
store-program-too-large = the program is larger than { NUMBER($most) } bytes

## One of its fields, such as `program.files`. $fault is one of the next section's.

store-field-missing = { $field } is missing
store-field-wrong = { $field } is wrong ({ $fault })
store-content-wrong = its content is wrong ({ $fault })

## What is wrong with a field. $expected and $received are written as in JavaScript.

store-wrong-type = Invalid type: Expected { $expected } but received { $received }
store-wrong-value = Invalid value: Expected { $expected } but received { $received }
store-not-integer = Invalid integer: Received { $received }
store-bad-file-name = not a usable file name
store-no-file = there is no file
store-too-many-files = more than { $most } files
store-same-name = two files have one name
store-bad-macro-name = not a macro name

## Whole sentences, about a program's arguments and macros

store-open-quote = The quote { $quote } is never closed.
store-not-a-macro = “{ $word }” defines no macro. Write NAME or NAME=VALUE.

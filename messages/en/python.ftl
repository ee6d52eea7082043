### What only a Python program hears from the simulator.

## A breakpoint's condition. Each is the $problem of condition-on-line.

# $found is C++, such as `&&`.
python-condition-word = Python writes `{ $found }` as `{ $word }`
python-condition-number = `{ $found }` is not a number
python-condition-axis = a condition needs one number from `{ $function }`: write `{ $function }(1)`, or pick an axis, as in `{ $function }(2)[0]`
python-condition-call = a condition can use variables that hold one number, and cannot call `{ $name }`
python-condition-element = a condition can use variables that hold one number, and cannot index `{ $name }`

## The debugger.

# The value of a variable that is a part of an array, such as a row.
python-view-from = a view, from { $cell }

### What can be wrong with a breakpoint's condition.

# $problem is one of the others here, or an error of the compiler's.
condition-on-line = The condition on line { $line }: { $problem }.

condition-too-long = a condition has at most { $limit } characters
condition-assigns = `=` assigns. To compare, write `==`
condition-expected-operator = expected an operator before `{ $found }`
# $ended says that the text ends there, and so nothing was found.
condition-expected-bracket =
    { $ended ->
        [true] expected `{ $bracket }` at the end
       *[false] expected `{ $bracket }` before `{ $found }`
    }
condition-expected-operand =
    { $ended ->
        [true] expected a variable or a number at the end
       *[false] expected a variable or a number before `{ $found }`
    }
condition-no-variable = `{ $function }` has no variable `{ $name }`
condition-not-a-number = `{ $name }` is not a number

### Mistakes in templates, and in their use.

## Errors, and their advice.

template-in-function = a template cannot be declared inside a function
    .advice = A `{ "}" }` may be missing above.
template-specialisation-unmatched = this specialisation matches no template called `{ $name }`
template-needs-arguments = `{ $name }` is a template, and needs its arguments in `<...>`
template-argument-missing = the template argument `{ $parameter }` is missing
template-argument-kind = the argument for `{ $parameter }` is of the wrong kind
template-argument-range = the argument for `{ $parameter }` does not fit in `{ $type }`
template-wrong-arguments = `{ $name }` cannot take the arguments `{ $arguments }`
template-dependent-value = this value depends on a template's parameter
template-not-variable = `{ $name }` is not a variable template
template-pack-lengths = these packs have different lengths
template-fold-sides = a fold needs a pack on exactly one side of `...`
template-fold-empty = this fold over an empty pack has no value
template-not-a-pack = `{ $name }` is not a pack
template-needs-typename = this type needs `typename` before it
template-partial-function = a function template cannot be partly specialised
    .advice = Write an overload, without `<...>` after the name.
template-instantiation-unmatched = this matches no template called `{ $name }`
template-constraints = `{ $name }{ $arguments }` does not meet the constraints of its template
template-not-concept = `{ $name }` is not a concept
template-partial-unused = a partial specialisation must use its template's parameters
template-parameters-differ = `{ $name }` was declared before with other parameters
template-member-parameters = these template parameters are not those of `{ $name }`
# $error is a whole message about code that the learner cannot see, inside the function $name.
template-inside = in `{ $name }`, { $error }

## Labels of a second place in the source.

template-needed-here = `{ $type }` is needed here
template-used-here = `{ $name }` is used here

## Features, as noun phrases for lang-unsupported.

template-undeduced = leaving out the template arguments of `{ $name }` here
template-extra-arguments =
    { $count ->
        [one] `{ $name }` with 1 template argument
       *[other] `{ $name }` with { $count } template arguments
    }
template-deduction-guides = deduction guides
template-value-type = a template's value parameter of type `{ $type }`
template-reference-parameter = a reference as a template's parameter
template-pointer-argument = a pointer to an object as a template's argument

## Quantities, as noun phrases for lang-past-limit.

template-depth = the depth of templates that use one another
template-instance-count = the number of template instances
template-arguments-length = the length of this template's arguments

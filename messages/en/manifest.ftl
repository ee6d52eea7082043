### Mistakes in an exercise.json, for its author.

manifest-not-an-object = an exercise and each of its cases must be an object
manifest-unknown-field = there is no field { $name }
manifest-unknown-counter = there is no counter { $name }
manifest-not-a-string = `{ $name }` must be a string
manifest-not-a-number = `{ $name }` must be a whole number
manifest-not-bounds = `{ $name }` must map counters to numbers
manifest-no-label = a case needs `args` or a `label`
manifest-version = `version` must be { $version }
# The three kinds are written in the file as they are here.
manifest-kind = `kind` must be write, repair or budget
manifest-no-cases = `cases` must list at least one case

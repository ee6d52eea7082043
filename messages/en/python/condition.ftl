### Python's wording of ../condition.ftl.

condition-no-variable = no variable of a thread in `{ $function }` is called `{ $name }`. For a constant of the script, write its value

### Python's wording of ../condition.ftl. The script's own code is the function `<module>`.

condition-no-variable = `{ $name }` is not known in `{ $function }`. A condition can use a kernel's variables, and the script's constants that it reads

### The editor's help. What it says of each built-in is in builtin.ftl.

# The list of names, for a screen reader.
helping-completions = Names that fit
helping-lesson = Open the lesson

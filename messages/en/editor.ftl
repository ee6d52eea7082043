### The code editor.

editor-name = Code
editor-keys = Tab indents. Press Escape and then Tab to leave the editor.
editor-breakpoint = Breakpoint

## Its panels for searching and for going to a line

editor-find = Find
editor-next = next
editor-previous = previous
editor-all = all
editor-match-case = match case
editor-regexp = regexp
editor-by-word = by word
# The box for the new text, and then the two buttons beside it.
editor-replacement = Replace
editor-replace = replace
editor-replace-all = replace all
editor-close = close
editor-go-to-line = Go to line
editor-go = go

## For a screen reader. The editor itself puts these in the order "current match. TEXT on line 3."

editor-current-match = current match
editor-on-line = on line

## For a screen reader. The numbers are filled in later, so they cannot select a plural.

editor-replaced-one = replaced match on line { $line }
editor-replaced-all = replaced { $count } matches
editor-selection-deleted = Selection deleted

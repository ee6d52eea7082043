### The index view: which thread touches which cell. All rows and columns are those of a matrix.

mapping-no-array = `{ $kernel }` touches no array, so there is no index to map.
mapping-formula-none = It touches none of these arrays.
mapping-formula-not-cell = It does not touch this cell.

## About a thread. $thread is "thread 3 of block 1", and $accesses is a clause: picture-accesses.

mapping-idle = { CAPITAL($thread) } is idle: a guard stops it before it touches any cell.
mapping-touches-none = { CAPITAL($thread) } touches none of these cells.
mapping-tests = { CAPITAL($thread) } tests `{ $statement }`.
mapping-runs = { CAPITAL($thread) } runs `{ $statement }`.
mapping-accesses = { CAPITAL($accesses) }.
mapping-accesses-ahead = Once it starts, { $accesses }.
# In a loop, one of these two is the clause.
mapping-on-pass = { $accesses } on pass { NUMBER($pass) }
mapping-on-pass-of = { $accesses } on pass { NUMBER($pass) } of { NUMBER($passes) }

## About a cell. In the sentences, $cell is its name or one of the first three here.

# Each is the subject of a sentence. Its last comma closes the aside, and the verb follows.
mapping-cell-outside = `{ $cell }`, which is outside the array,
mapping-cell-in-row = `{ $cell }`, in row { NUMBER($row) } and column { NUMBER($column) },
mapping-cell-in-slice = `{ $cell }`, in slice { NUMBER($slice) }, row { NUMBER($row) } and column { NUMBER($column) },
mapping-untouched = { $cell } is touched by no thread.
mapping-written = { $cell } is written by { $thread }.
mapping-written-by-several = { $cell } is written by { $thread }, and by others too: { NUMBER($writes) } writes in all.
mapping-read = { $cell } is read by { $thread }.
mapping-read-often = { $cell } is read by { $thread }, one of { NUMBER($reads) } reads.

## About a whole array. $counts is a list of the others here.

mapping-coverage = `{ $array }` has { $counts }.
mapping-cells-once = { picture-cells } written by one thread
mapping-cells-several = { picture-cells } written by several
mapping-cells-atomic = { picture-cells } updated atomically by several
mapping-cells-never = { picture-cells } never written
mapping-cells-outside = { picture-cells } touched out of bounds

## The legend.

# As in "it has been read".
mapping-legend-read = read
mapping-legend-others = paler: other accesses
mapping-legend-once = written by one thread
mapping-legend-several = by several
mapping-legend-atomic = by several, atomically
mapping-legend-never = never written
mapping-legend-block = this block's cells
mapping-legend-padding = padding
mapping-legend-idle =
    { $threads ->
        [one] 1 idle thread
       *[other] { NUMBER($threads) } idle threads
    }

## Menus: a label, and then its choices.

mapping-layout = Matrices as
mapping-layout-both = rows and flat memory
mapping-layout-rows = rows
mapping-layout-flat = flat memory

mapping-colour = Colour by
mapping-colour-access = reads and writes
mapping-colour-coverage = coverage

mapping-labels = Cells show
mapping-labels-index = their index
mapping-labels-thread = their thread
mapping-labels-value = their value

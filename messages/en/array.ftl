### How a finding speaks of an array, of a place in it, and of what it holds.

array-unnamed = an array
array-the-array = the array

# $array is a name, or array-the-array. The rows and columns are those of a matrix.
array-row-byte = row { $row }, byte { $byte } of { $array }
array-row-column = row { $row }, column { $column } of { $array }
array-byte = byte { $byte } of { $array }
array-element = element { $index }

# The rest are what an array holds, as in "`x` holds 90 floats".
array-bytes =
    { $bytes ->
        [one] 1 byte
       *[other] { $bytes } bytes
    }
# The rows are those of a matrix.
array-pitched-rows =
    { $rows ->
        [one] 1 row of { $width } bytes, { $pitch } bytes apart
       *[other] { $rows } rows of { $width } bytes, { $pitch } bytes apart
    }
# The name of the $type is a plain word, such as "float". $ending is its last two letters.
array-of-word =
    { $count ->
        [one] 1 { $type }
       *[other] { $count } { array-plural-type }
    }
array-plural-type =
    { $ending ->
        [ch] { $type }es
       *[other] { $type }s
    }
array-of-type =
    { $count ->
        [one] 1 `{ $type }` element
       *[other] { $count } `{ $type }` elements
    }
# $shape is such as "8 x 8".
array-grid-of-word = { $shape } { array-plural-type }
array-grid-of-type = { $shape } `{ $type }` elements
# For a size that is no whole number of elements: "10 bytes, or 2 floats".
array-bytes-or-elements = { array-bytes }, or { $elements }

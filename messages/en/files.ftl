### The playground's files of data, and those that a program writes.

files-size =
    { $bytes ->
        [one] 1 byte
       *[other] { NUMBER($bytes) } bytes
    }
files-save = Save { $file }
files-save-png = Save as PNG
files-show = Show
files-pixels = { $width } by { $height } pixels
files-array = A NumPy array of the type `{ $type }` and the shape `{ $shape }`.
files-binary = It is neither text nor a whole picture.
files-cut = This is only its beginning.

## The tab of a file of data

files-for-program = A program reads it with `fopen("{ $file }", "rb")`.
files-for-script =
    { $array ->
        [true] A script reads it with `np.load("{ $file }")`.
       *[false] A script reads it with `open("{ $file }", "rb")`.
    }
files-photo = A program reads its pixels from `{ $colour }` (colour) or `{ $grey }` (grey), which each have a header such as `{ $header }`, and then a byte for each level.
files-for-harness = To choose it for the array `in` of a kernel with no `main`, write `// harness: in holds file "{ $file }"`.
files-no-picture = This browser cannot read it as a picture.
files-shrink = Shrink it to { $side } pixels, for quicker runs
files-replaced = { $file } was replaced.

## Why a file is not opened. Each follows a colon.

files-too-large = a program's data may take { NUMBER($most) } bytes in all, with 4 more for each pixel of a PNG or JPEG
files-too-many-pixels = it has { $width } by { $height } pixels, and a picture may have { NUMBER($most) } in all

## A draft or a link

files-missing =
    { $count ->
        [one] This browser does not have { $files }. Drop the file here to add it.
       *[other] This browser does not have { $files }. Drop the files here to add them.
    }
files-not-unpacked = The pixels of { $file } are left out: { $cause }.
files-not-saved = { $file } is not being saved: { $cause }. Use Download to keep it.
files-not-renamed = { $file } was not renamed: { $cause }.
files-not-in-link =
    { $count ->
        [one] { $files } does not fit in the link, so send it separately. The link says that it is needed.
       *[other] { $files } do not fit in the link, so send them separately. The link says that they are needed.
    }

## Those that a run wrote

files-written-panel = Files that the program wrote
files-written = Files ({ $count })
files-gone = The run that wrote it is gone. Press Run.
files-more =
    { $count ->
        [one] One more is not listed.
       *[other] { NUMBER($count) } more are not listed.
    }

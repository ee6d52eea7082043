### Values that are used although nothing wrote them. finding.ftl explains the common arguments.

unwritten-use = { finding-threads-use } { $value }
unwritten-first = First: { $first } uses { $element }.
unwritten-use-by-call = `{ $call }` uses { unwritten-element }
    .advice = The first is { $element }.
unwritten-stored-by-thread = It may come from { $line }, where a thread stores { $value }.
unwritten-stored-by-host = It may come from { $line }, where the host stores { $value }.
unwritten-stored-here = an unwritten value is stored here
# $contents is such as "90 floats".
unwritten-only-the-front =
    { $written ->
        [one] Of its { $contents }, only the first has been written.
       *[other] Of its { $contents }, only the first { $written } have been written.
    }

## Each of these is a $value: what is used or stored.

unwritten-element = a value from { $array } that nothing has written
unwritten-copied-element = a value that came from { $array }, where nothing wrote it
unwritten-operand = { $operand }, which was never set
unwritten-result = the result of { $function }, which returned nothing
    .advice = The function reached its end without a `return`. Give every path one.
unwritten-variable = { $name } before it is given a value
    .advice = { $name } is declared on { $line } without one. A variable does not start at 0: it holds whatever was there before.

## Why an element was not written.

# The rows are those of a matrix.
unwritten-padding = That is the padding after a row. Rows are { $pitch } bytes apart, not { $width }: find a row with `(char*)base + row * pitch`.
unwritten-shared-counter = Shared memory does not start at 0. Let the threads clear it, and call `__syncthreads()` before the first update.
unwritten-shared = Shared memory starts out undefined in every block. Does any thread fill this element? Did it return early or skip the store, or is a `__syncthreads()` missing after it?
unwritten-device-memory = Memory from `cudaMalloc` is not cleared. Copy data into it, or clear it with `cudaMemset`, before it is read.
unwritten-local = A local array or variable is not cleared. Give it values, for example with `= { "{}" }`.
unwritten-new-memory = New memory is not cleared. Fill it, or copy the result into it, before it is read.

## A copy or a fill should have written it. $call is unwritten-call.

unwritten-call = the { $function } on { $line }
unwritten-last-transfer-here = the last copy or fill
unwritten-count-for-bytes = { CAPITAL($call) } covers { finding-bytes }. It counts bytes, not elements: multiply by `sizeof`.
unwritten-short-transfer = { CAPITAL($call) } covers only { $bytes } of its { $size } bytes.
unwritten-overwritten = { CAPITAL($call) } set it, but since then a value that was never set has been stored there.
unwritten-source = { CAPITAL($call) } brought it from { $source }, where it was not written either.
unwritten-another-array = another array
unwritten-fill-first = Fill the array before you copy it.
unwritten-earlier-finding = This may follow from an earlier finding: fix that first.
unwritten-short-grid = Did the kernel run, and does its grid cover every element?

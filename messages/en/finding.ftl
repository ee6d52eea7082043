### What any finding may say. In the catalogues of the checks:
###
### - $thread_count is how many threads made the mistake. It is 0 if the host did.
### - $access is what was done to memory: load, store or atomic.
### - $first is the first to make the mistake: "block 1, thread 26", or who-host-again.
### - $line is finding-line or finding-line-of-file.
### - $array is a name in backticks, or "an array". $element is a place in it, such as "x[90]".

finding-line = line { $line }
finding-line-of-file = line { $line } of { $file }
finding-first = First: { $first }.
finding-again =
    { $launches ->
        [one] It happens again in 1 later launch.
       *[other] It happens again in { $launches } later launches.
    }

## What stands in for code that cannot be quoted.

finding-an-expression = an expression
finding-a-variable = a variable
finding-a-value = a value

## The labels of related places.

finding-declared-here = declared here
finding-launched-here = launched here
finding-value-from-here = the value comes from here

## Only other messages refer to these, so a translation may spell its sentences out instead.

finding-read =
    { $access ->
       *[load] read
        [store] write
        [atomic] update
    }
finding-reads =
    { $access ->
       *[load] reads
        [store] writes
        [atomic] updates
    }
finding-threads-read =
    { $thread_count ->
        [0] the host { finding-reads }
        [one] 1 thread { finding-reads }
       *[other] { $thread_count } threads { finding-read }
    }
finding-threads-use =
    { $thread_count ->
        [0] the host uses
        [one] 1 thread uses
       *[other] { $thread_count } threads use
    }
finding-bytes =
    { $bytes ->
        [one] 1 byte
       *[other] { $bytes } bytes
    }
finding-block-size =
    { $size ->
        [one] 1 thread
       *[other] { $size } threads
    }

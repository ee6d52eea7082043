### How far a long run has come, the time that it has left, and the size that makes it long.

## What is running. These are headings, with no full stop.

progress-in-launch = Running { $blocks }
progress-in-loop = Running { $laps }
progress-in-both = Running { $blocks }, in { $laps }
progress-blocks = { $kernel }: block { NUMBER($block) } of { NUMBER($blocks) }
progress-laps = lap { NUMBER($lap) } of { NUMBER($laps) } of the loop on line { $line }

## The time left, which is known only for the present launch or loop

progress-left =
    { $launch ->
        [true] About { $time } left in this launch.
       *[false] About { $time } left in this loop.
    }
progress-limit-first = It will reach the limit on steps in about { $time }, unfinished.
progress-seconds = { $count } s
progress-minutes = { $count } min
progress-hours = { NUMBER($count) } hours

## The size. $sizes is one or two of progress-size, joined by "or".

progress-shrink = For a smaller run, lower { $sizes }.
progress-size =
    { $kind ->
        [option] the macro `{ $name }` that is defined for this run
        [argument] the argument that { $place } reads into `{ $name }`
        [literal] the number on { $place }
       *[named] `{ $name }` on { $place }
    }
progress-line = line { $line }
progress-line-of-file = line { $line } of { $file }
progress-size-here = a size is set here

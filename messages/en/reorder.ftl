### Running a whole program again under other schedules, which are legal orders of its blocks and warps.

reorder-progress = Trying schedule { $number } of { $count }
reorder-same =
    { $timed ->
        [true] No new problem under { reorder-schedules }. The output has times in it, so it was not compared.
       *[false] No new problem, and the same output, under { reorder-schedules }.
    }
reorder-schedules =
    { $count ->
        [one] 1 other schedule
       *[other] { $count } other schedules
    }
reorder-problem = Schedule { $schedule } brings a problem that the first run did not have.
reorder-output = The output changes under schedule { $schedule }, so it depends on the order of the threads.
reorder-new-line = It then has the line { $line }.
reorder-other-lines = It then has more or fewer lines.

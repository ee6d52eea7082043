### What a figure says around its picture: the names of views, progress, and counters beside a line.

## Tabs

session-view-hierarchy = Threads
session-view-index = Indices
session-view-tiling = Shared memory
session-view-warp = Warp
session-view-data = Data
session-view-host = Host and device
session-view-finding = Finding
session-view-profile = Profile
session-view-occupancy = Occupancy
session-view-roofline = Roofline

## Menus

# A noun: the menu that chooses among a program's kernel launches.
session-launch = Launch
# A child is a launch that a kernel makes.
session-launch-choice =
    { $child ->
        [true] { $number }. { $kernel } (child)
       *[false] { $number }. { $kernel }
    }
session-shape = Shape of { $array }

## Progress

session-on-host = Running the host's code
# $activity says why the program runs again: to record a launch for the picture, or to search for a
# breakpoint.
session-in-kernel =
    { $activity ->
        [recording] Recording { $kernel }: block { NUMBER($block) } of { NUMBER($blocks) }
       *[searching] Searching { $kernel }: block { NUMBER($block) } of { NUMBER($blocks) }
    }
session-again =
    { $activity ->
        [recording] Recording
       *[searching] Searching
    }
session-profiling = Profiling
session-grading = Case { NUMBER($case) } of { NUMBER($cases) }

## In place of a picture, or of its sentence

session-no-program = There is no program to draw.
session-not-compiled = The program did not compile, so there is nothing to draw yet.
session-no-kernel = No kernel ran, so there are no threads to draw.
session-not-recorded = The program was stopped before this launch could be recorded.
session-no-finding = There is no finding to show.
session-no-schedules = Other schedules can be tried once a program has launched a kernel and run to its end.
session-not-enlargeable = A larger size can be tried only in the profile of a launch that is too small.
session-not-harnessed = Nothing has run, so there is nothing to draw yet.
session-stand-in = This is the simulator's own kernel for `{ $function }`. NVIDIA's works and counts differently.
session-out-of-memory = The browser has run out of memory. Try a smaller size.
# $finding is a finding's headline, with no full stop.
session-finding = Line { $line }: { $finding }.

## Beside a line of the editor

session-sectors =
    { $sectors ->
        [one] 1 sector
       *[other] { NUMBER($sectors) } sectors
    }
session-wavefronts =
    { $wavefronts ->
        [one] 1 wavefront
       *[other] { NUMBER($wavefronts) } wavefronts
    }
# Branches at which a warp's lanes went different ways.
session-splits =
    { $splits ->
        [one] 1 split
       *[other] { NUMBER($splits) } splits
    }

# $counts is a list of those, for a library's kernel as the simulator has it.
session-stand-in-counts = { $counts } (not NVIDIA's)

## In that line's tooltip

session-requests =
    { $requests ->
        [one] 1 request
       *[other] { NUMBER($requests) } requests
    }
session-global =
    { $access ->
        [store] Global stores
        [atomic] Global atomics
       *[load] Global loads
    }: { session-requests }, { session-sectors }, { NUMBER($used) } of { NUMBER($moved) } bytes used.
session-shared =
    { $access ->
        [store] Shared stores
        [atomic] Shared atomics
       *[load] Shared loads
    }: { session-requests }, { session-wavefronts }.
session-diverged =
    { $splits ->
        [one] A warp's lanes went different ways 1 time.
       *[other] A warp's lanes went different ways { NUMBER($splits) } times.
    }
session-flops =
    { $flops ->
        [one] 1 floating-point operation.
       *[other] { NUMBER($flops) } floating-point operations.
    }
# $percent includes its sign.
session-active-lanes = { $percent } of lanes were active. Accesses that nvcc is sure to drop or merge are not counted.

### The warp view: a warp's lanes over time, and what each of its requests costs.

## Noun phrases, which the sentences below take or refer to.

# $ranges is a list of numbers and of lanes-range.
lanes-list =
    { $lanes ->
        [0] no lane
        [one] lane { $ranges }
       *[other] lanes { $ranges }
    }
lanes-range = { $first } to { $last }
lanes-scattered = { $lanes } lanes ({ $first }, { $second }, …)
lanes-sectors =
    { $sectors ->
        [one] 1 sector
       *[other] { $sectors } sectors
    }
lanes-wavefronts =
    { $wavefronts ->
        [one] 1 wavefront
       *[other] { $wavefronts } wavefronts
    }
lanes-banks =
    { $banks ->
        [one] 1 bank
       *[other] { $banks } banks
    }

## What the warp does.

lanes-unrecorded = Select this block to record its warps.
lanes-start =
    { $lanes ->
        [one] Warp { $warp } has 1 lane, which runs one instruction at a time.
       *[other] Warp { $warp } has { $lanes } lanes, which run one instruction at a time, together.
    }
lanes-waiting = Warp { $warp } waits at the barrier for the rest of its block.
lanes-not-its-step = Warp { $warp } has nothing to do in this step, which is other warps'.
lanes-finished =
    { $statements ->
        [one] Warp { $warp } has finished. It ran 1 statement, with { $average } of 32 lanes at work on average.
       *[other] Warp { $warp } has finished. It ran { NUMBER($statements) } statements, with { $average } of 32 lanes at work on average.
    }
lanes-agree =
    { $passed ->
        [true] Warp { $warp } does not split here: `{ $test }` is true in every lane that tests it.
       *[false] Warp { $warp } does not split here: `{ $test }` is false in every lane that tests it.
    }
# $passed, $failed, $leaving, $active and $inactive are each lanes-list or lanes-scattered.
lanes-diverge = Warp { $warp } diverges: `{ $test }` is true in { $passed } and false in { $failed }.
lanes-exit = Warp { $warp } loses { $leaving } at the kernel's exit.
lanes-statement =
    { $barrier ->
        [true] Warp { $warp } reaches the barrier
       *[false] Warp { $warp } runs `{ $statement }`
    }
lanes-all-active =
    { $lanes ->
        [one] { lanes-statement } with its one lane.
       *[other] { lanes-statement } with all { $lanes } lanes.
    }
lanes-some-active = { lanes-statement } with { $active } only, and { $inactive } must sit it out.

## A request. In the sentences, $access is this first clause.

# Here alone, $access is a key.
lanes-access =
    { $access ->
       *[load] Warp { $warp } reads `{ $array }`
        [store] Warp { $warp } writes `{ $array }`
        [atomic] Warp { $warp } updates `{ $array }`
    }
lanes-global-request =
    { $wasted ->
        [0] { $access }: its lanes want { picture-bytes }, which lie in { lanes-sectors }, and nothing is wasted.
        [one] { $access }: its lanes want { picture-bytes }, which lie in { lanes-sectors }, so 1 more byte moves for nothing.
       *[other] { $access }: its lanes want { picture-bytes }, which lie in { lanes-sectors }, so { NUMBER($wasted) } more bytes move for nothing.
    }
lanes-conflict = { $access }: its lanes want different words from one bank, so they take turns, in { lanes-wavefronts }.
lanes-no-conflict = { $access } with no bank conflict, in { lanes-wavefronts }.
# $reason is one of the four sentences after this, which also stand alone.
lanes-no-request = { $access } with no request: { $reason }
lanes-merged = nvcc moves it together with the other members of its vector.
lanes-hoisted = nvcc makes it once for the whole loop.
lanes-in-register = nvcc still has the value in a register.
lanes-dead-store = nvcc keeps only the later store to the same place.

## A shuffle.

lanes-shuffle = Warp { $warp } shuffles: { $example }.
lanes-shuffle-by-rule = Warp { $warp } shuffles: { $rule }, and { $example }.
# $rule is one of these four clauses. A lane above has a higher number.
lanes-shuffle-down = each lane reads the one { $distance } above it, if there is one
lanes-shuffle-up = each lane reads the one { $distance } below it, if there is one
lanes-shuffle-broadcast = every lane reads lane { $source }
lanes-shuffle-swap = lanes swap in pairs
# $example is one of these three, which are also captions. $value is a number, or picture-junk.
lanes-shuffle-absent = lane { $lane } takes no part
lanes-shuffle-keeps = lane { $lane } keeps its own { $value }
lanes-shuffle-gets = lane { $lane } gets { $value } from lane { $source }

## Titles and captions.

# $block is "block 3". $first and $last are positions: "3", or "(3, 1)".
lanes-title = Warp { $warp } of { $block }
lanes-remark = threads { $first } to { $last }
# One character each, in a lane's cell.
lanes-true = T
lanes-false = F
lanes-no-memory-yet = This warp has not touched memory yet.
# $code is an expression, or the name of an array.
lanes-tab-load = read  { $code }
lanes-tab-store = write  { $code }
lanes-caption-inactive = lane { $lane } sits out
lanes-caption-global = lane { $lane } → { $cell }
lanes-caption-shared = lane { $lane } → { $cell }, in bank { $bank }
lanes-key-global =
    { $upright ->
        [true] lanes → sectors
       *[false] lanes above, sectors below
    }
lanes-key-shared =
    { $upright ->
        [true] lanes → banks
       *[false] lanes above, banks below
    }
lanes-summary-none = No request
lanes-summary-global = { lanes-sectors }: { NUMBER($used) } of { NUMBER($moved) } bytes used
lanes-summary-shared =
    { $conflict ->
        [true] { lanes-banks }, { lanes-wavefronts }: a conflict
       *[false] { lanes-banks }, { lanes-wavefronts }: no conflict
    }
lanes-summary-shuffle = A shuffle: no memory is touched
lanes-summary-absent = Some values come from absent lanes

## Legends.

lanes-legend-active = runs
lanes-legend-inactive = sits out
lanes-legend-false = test is false
lanes-legend-count = on the right: how many lanes run
lanes-legend-wanted = wanted
lanes-legend-wasted = moved for nothing
lanes-legend-served = served at once
lanes-legend-conflict = waits its turn

## A menu, and its choices.

lanes-panel = Show
lanes-panel-both = lanes and memory
lanes-panel-lanes = lanes
lanes-panel-memory = memory

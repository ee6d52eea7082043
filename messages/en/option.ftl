### Why a figure's option, or a request from the page, is refused. What stands in backticks is
### written so in the options.

## A value of the wrong type

option-not-scalar = `{ $name }` must be a string or a number.
option-not-count = `{ $name }` must be a whole number, 0 or more.
option-not-number = `{ $name }` must be a number.
option-not-flag = `{ $name }` must be true or false.
option-not-list = `{ $name }` must be a list.
option-not-words = `{ $name }` must be a list of strings.
option-not-object = `{ $name }` must be an object.
option-not-coordinates = `{ $name }` must be a number, or a list of one to three.
option-not-part = `edit` must be a part's name or true.
option-not-finding = `finding` must be a kind, such as race or race#2.
option-not-time = `time` must be a step's number, start, end, barrier or `line N`.
option-not-cell = `{ $name }` is not a cell, such as `a[3]` or `a[1][2]`.
option-not-shape = `{ $name }` is not a shape, such as 6x8 or 2x6x8.

# An object, by the name of the option that holds it.
option-record =
    { $name ->
        [options] the options
        [sliders] a slider
        [breakpoints] a breakpoint
       *[other] `{ $name }`
    }
option-not-record = { option-record } must be an object.
option-unknown = `{ $key }` is not known in { option-record }. Choose from { $known }.

## Sliders

option-no-slider = There is no slider `{ $name }`.
option-slider-no-name = A slider needs a `name`.
option-slider-no-value = The slider `{ $name }` needs a `value`.
option-slider-no-range = The slider `{ $name }` needs `min` and `max`, or a list of `values`.
option-slider-not-listed = The slider `{ $name }` has no value { $value }.
option-slider-out-of-range = The slider `{ $name }` goes from { $min } to { $max }, not to { $value }.

## Views and their settings

option-no-view = There is no view `{ $name }`. The views are { $views }.
option-no-setting = No view of this figure has a setting `{ $name }`.
option-not-in-view = This view has no setting `{ $name }`.
option-cannot-be = `{ $name }` cannot be `{ $value }`.
option-not-a-choice = `{ $name }` cannot be `{ $value }`. Choose from { $choices }.
option-out-of-range = `{ $name }` cannot be `{ $value }`. It goes from { $min } to { $max }.

## A name that this run does not have

option-no-launch-number = There is no launch { $number }: they count from 1, and { NUMBER($launches) } ran.
option-no-launch = There is no launch `{ $name }`. The program launched { $kernels }.
option-no-launches = There is no launch `{ $name }`. The program launched nothing.
# $size is such as "4" or "4 × 2".
option-no-block =
    { $size ->
        [1] There is no such block: the grid has 1 block, and blocks count from 0.
       *[other] There is no such block: the grid has { $size } blocks, which count from 0.
    }
option-no-thread =
    { $size ->
        [1] There is no such thread: a block has 1 thread, and threads count from 0.
       *[other] There is no such thread: a block has { $size } threads, which count from 0.
    }
option-no-array = `{ $kernel }` has no array `{ $name }`. It uses { $arrays }.
option-no-arrays = `{ $kernel }` has no array `{ $name }`. It uses none.
option-elements =
    { $elements ->
        [one] 1 element
       *[other] { NUMBER($elements) } elements
    }
option-no-cell = There is no cell `{ $name }`: the array has { option-elements }.
option-wrong-shape = `{ $array }` has { option-elements }, so its shape cannot be { $shape }.
option-no-step = This view has no step at `{ $name }`.

## Requests

option-no-source = None of the files is a program. Its name must end in .cu, .c, .cc, .cpp or .cxx.
option-no-picture = There is no picture yet.
option-picture-not-ready = The picture is not ready yet.
option-nothing-to-select = This view has no threads or cells to select.
option-finding-not-pictured = There is no picture of that finding.
option-not-grading = Nothing is being graded.
option-no-request = There is no request `{ $name }`.
option-malformed-request = The request is malformed: { $cause }

### What the site's build writes around a page's own text.

# $part is the title of a group of lessons.
site-lesson = Lesson { $number } · { $part }
site-licence = Warpwalk is free under the MIT licence.
site-licences = Licences of all that this site contains

site-not-found-title = Page not found - { $site }
site-not-found-heading = Out of bounds
site-not-found = { $site } has no page at this address. Check its spelling, or go back.
site-go-home = Go to the home page

## Listings, figures and exercises

site-repaired = { $file }, repaired
site-calculator = Calculator
site-hint = Hint { $number }
site-exercise = Exercise
site-solution = Solution

## What the simulator printed and counted

site-in-simulator = In the simulator
site-more-lines =
    { $lines ->
        [one] ... (1 more line)
       *[other] ... ({ $lines } more lines)
    }
site-counted = Counted by the simulator.
site-kernel = Kernel
site-global-load-requests = Global load requests
site-global-load-sectors = Sectors loaded
site-global-store-requests = Global store requests
site-global-store-sectors = Sectors stored
site-shared-load-requests = Shared load requests
site-shared-load-wavefronts = Shared load wavefronts
site-shared-store-requests = Shared store requests
site-shared-store-wavefronts = Shared store wavefronts

## Measured results

site-measured = Measured on an { $gpu }, CUDA&nbsp;{ $toolkit }.
site-recorded =
    { $shortened ->
        [true] Recorded on an { $gpu }, shortened
       *[false] Recorded on an { $gpu }
    }
site-commands = Commands: { $commands }.
site-with-unit = { $label } ({ $unit })
site-in-unit = In { $unit }:
site-numbers = The numbers

### What any finding may say.

finding-again =
    { $launches ->
        [one] It happens again in 1 later launch.
       *[other] It happens again in { $launches } later launches.
    }

### A Python script that defines kernels and launches none, for which we write the host code.

# A comment in that code, on one line.
bare-heading = Warpwalk wrote this host code. Its sizes and values are guesses, so correct any that are wrong.
# $values is a list such as "`n = 90`, `block = 32`", and $arrays one such as "`x: float32[n]`".
bare-assumed = nothing launches `{ $kernel }`, so it was tried with { $values }
    .advice = { bare-arrays }{ bare-sizes }To correct a guess, edit the host code. The playground can add it to your script, and `warpwalk harness` prints it.
bare-arrays =
    { $array_count ->
        [0] { "" }
       *[other] Its inputs are made up, with { $arrays }.{ " " }
    }
bare-sizes =
    { $sizes ->
        [whole] It has no guards, so its sizes are whole blocks. At others it would run past its arrays.{ " " }
        [ragged] It has no guard, and a size was chosen that its block does not divide. It may be right at those that it does.{ " " }
       *[any] { "" }
    }
bare-cannot-make = nothing launches this kernel, and no `{ $type }` can be made up for it
    .advice = Write the lines that make its arguments and launch it.
bare-unknown-kernel = this script has no kernel called `{ $name }`
    .advice = Its kernels are: { $kernels }.
bare-unknown-setting = the host code for this script has no `{ $name }` to set
    .advice = It has { $known }.
bare-needs-number = `--{ $name }` needs a number, and was given `{ $given }`
bare-needs-size = `--{ $name }` needs a whole number from 0, and was given `{ $given }`
bare-needs-block = `--block` needs up to three sides, such as `16,16`, and was given `{ $given }`

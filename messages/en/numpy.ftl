### What the browser's NumPy refuses. The errors that NumPy itself would raise are in its own words.

numpy-absent = the browser's NumPy does not have `{ $name }`
    .advice = The `warpwalk` command runs this script on your computer, with all of NumPy.
numpy-too-large = an array of { NUMBER($mebibytes) } MiB is larger than the { NUMBER($limit) } MiB that the browser's NumPy allows
    .advice = Use a smaller size: the kernel works in the same way.
numpy-too-long = this product needs { NUMBER($millions) } million multiplications, and the browser's NumPy allows { NUMBER($limit) } million
    .advice = Use smaller matrices: the kernel works in the same way.

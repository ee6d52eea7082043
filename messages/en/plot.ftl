### The stand-in for Matplotlib, which draws only images and lines.

plot-skipped = `{ $name }` was skipped: only `imshow` and `plot` are drawn here
    .advice = With Matplotlib installed, the `warpwalk` command draws the whole figure.
plot-colour-map = the colour map `{ $name }` is not here, so the picture uses `viridis`
    .advice = These are here: { $names }.
plot-too-many = figures after the first { NUMBER($limit) } were skipped
    .advice = Show one picture in every few steps.

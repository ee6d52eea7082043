### Python's wording of ../memcpy.ftl.

memcpy-partly-registered = `{ $call }` is given an array that starts in pinned memory and ends outside it
    .advice = Pin all of it with one `cuda.pinned`.

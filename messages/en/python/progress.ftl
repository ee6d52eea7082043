### Python's wording of ../progress.ftl.

progress-size =
    { $kind ->
        [option] the constant `{ $name }` that is set for this run
        [argument] the argument that { $place } reads into `{ $name }`
        [literal] the number on { $place }
       *[named] `{ $name }` on { $place }
    }

### How far a learner has come in the course, and the export and import of that.

overview-tally =
    { $done } of { $lessons ->
        [one] 1 lesson
       *[other] { NUMBER($lessons) } lessons
    } done, { $solved } of { $exercises ->
        [one] 1 exercise
       *[other] { NUMBER($exercises) } exercises
    } solved
overview-start = Start: { $title }
overview-go-on = Go on: { $title }
overview-finished = You have finished the course.
overview-lesson =
    { $standing ->
        [done] Lesson { $number }, { $title }: done
        [begun] Lesson { $number }, { $title }: begun
       *[new] Lesson { $number }, { $title }: new
    }
overview-export = Export
overview-import = Import

## After an import. $exercises is a list of names, and $cause is one of store.ftl or the last here.

overview-in-python = { $exercise } (Python)
overview-imported =
    { $count ->
        [one] Imported 1 answer.
       *[other] Imported { NUMBER($count) } answers.
    }
overview-replaced = The file's later code has replaced yours in: { $exercises }.
overview-kept = Your later code stays, with the file's on offer, in: { $exercises }.
overview-not-undone = Nothing was undone: { $cause }.
overview-not-imported = { $file } was not imported: { $cause }. Nothing has changed.
overview-too-large = it is larger than any export (5 MB)

### The code under a figure or an exercise, and the link from there to the playground.

figure-untitled = Figure
figure-edit = Edit
figure-your-version = Your version of { $file }
figure-outdated = The code has changed. Press Run to draw it.
figure-original-back = The original is back.
figure-course-changed = The course has changed this code since you edited it. Your version is in the playground, under Open.
figure-no-editor = The editor did not load. Reload the page.
figure-changed-elsewhere = This code was changed in another tab.
figure-bring-mine-back = Bring mine back
figure-language = Language of the code
figure-language-name =
    { $language ->
        [python] Python
       *[cuda] C++
    }
figure-playground = Playground
figure-open-playground = Open in the playground

## $cause is one of store.ftl.

figure-not-saved = Your code is not being saved: { $cause }.
figure-cannot-open = This cannot open in the playground: { $cause }.

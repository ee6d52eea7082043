### Layouts that Fluent allows and a translator may write, though the English has none of them.

layout-tight={$first}and{NUMBER($count)}
layout-trailing = spaces at the end are dropped  
layout-kept = { " " }but not those of a literal{ " " }  
layout-punctuation = .[*text on the first line may start so
layout-paragraphs =

    One,  
      further in,

  
    { $first } and out again.

    .advice =
        After a blank line.
layout-hanging = The first line
        sets no
      indentation.
layout-flush = { $count ->
[0] none  

[one]
    one,
     on two lines
*[other] { $first ->
*[any] many
}
} in all
.advice = { layout-paragraphs.advice }
layout-open = text
{ $first } at the margin
layout-last = with no line end
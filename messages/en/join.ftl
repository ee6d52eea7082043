### What stands between the parts of a paragraph or a list.

join-sentences = { " " }
join-lines =
    { "" }
    { "" }
join-series = ,{ " " }
join-and = { " " }and{ " " }
join-or = { " " }or{ " " }

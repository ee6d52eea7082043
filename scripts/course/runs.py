"""The `output` and `counters` blocks: what the simulator says about a program."""

import shlex

from course import simulator
from course.page import Options, Page, PageError, fence
from course.tables import markdown_table
from course.words import msg, sentences


def counter_headings() -> dict[str, str]:
    return {
        "global_load.requests": msg("site-global-load-requests"),
        "global_load.sectors": msg("site-global-load-sectors"),
        "global_store.requests": msg("site-global-store-requests"),
        "global_store.sectors": msg("site-global-store-sectors"),
        "shared_load.requests": msg("site-shared-load-requests"),
        "shared_load.wavefronts": msg("site-shared-load-wavefronts"),
        "shared_store.requests": msg("site-shared-store-requests"),
        "shared_store.wavefronts": msg("site-shared-store-wavefronts"),
    }


def shorten(text: str, limit: int) -> str:
    lines = text.strip("\n").splitlines()
    if 0 < limit < len(lines):
        lines[limit:] = [msg("site-more-lines", lines=len(lines) - limit)]
    return "\n".join(lines)


def output(page: Page, options: Options) -> str:
    program = simulator.Program.take(page, options)
    flags = [word for seed in options.words("schedule") for word in ("--schedule", seed)]
    answer = simulator.run(page, program, options.words("expect"), *flags)
    streams = {"stdout": answer.stdout, "findings": answer.stderr}
    shown = options.words("show") or list(streams)
    if not set(shown) <= set(streams):
        raise PageError("`show` takes `stdout` and `findings`")
    limit = options.optional("lines", 0)
    text = "\n".join(shorten(streams[name], limit) for name in shown if streams[name].strip())
    # The note is the last of standard error, which may be hidden or shortened.
    if (note := answer.report.get("time_note")) and note not in text:
        text += f"\nwarpwalk: {note}"
    typed = shlex.join(["warpwalk", *program.command_line(*flags)])
    body = fence(
        f"$ {typed}\n{text}", "console", options.optional("title", msg("site-in-simulator"))
    )
    return page.wrap('<div class="ww-terminal">', body, "</div>")


def counters(page: Page, options: Options) -> str:
    program = simulator.Program.take(page, options)
    answer = simulator.run(page, program, options.words("expect"))
    headings = counter_headings()
    columns = options.words("columns") or list(headings)[:4]
    if unknown := set(columns) - set(headings):
        raise PageError(f"there is no counter `{min(unknown)}` (there are: {', '.join(headings)})")
    launches = answer.report["launches"]
    kernels = options.words("kernels") or dict.fromkeys(launch["kernel"] for launch in launches)
    labels = options.optional("labels", dict[str, str]())
    rows = []
    for kernel in kernels:
        name, _, number = kernel.partition("#")
        own = {str(n): x for n, x in enumerate((x for x in launches if x["kernel"] == name), 1)}
        if not (launch := own.get(number or "1")):
            raise PageError(f"the program launches no kernel `{kernel}`")
        counts = (launch[group][key] for group, key in (column.split(".") for column in columns))
        rows.append([labels.get(kernel, f"`{kernel}`"), *counts])
    table = markdown_table([msg("site-kernel"), *(headings[column] for column in columns)], rows)
    caption = sentences(options.optional("caption", ""), msg("site-counted"))
    return page.figure("ww-table", table, caption)

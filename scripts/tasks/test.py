"""Builds what the chosen parts need, then runs their checks, one on each core."""

import argparse
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

from course.paths import ROOT
from tasks import targets
from tasks.parts import PARTS, QUICK, REPORTS, Check

TIMEOUT_SECONDS = 15 * 60
CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f]")


def outcome(case: ElementTree.Element) -> str:
    tags = {child.tag for child in case}
    if tags & {"failure", "error"}:
        return "failed"
    return "skipped" if "skipped" in tags else "passed"


def tally(check: Check, succeeded: bool) -> Counter[str]:
    if check.report is None or not check.report.exists():
        return Counter(["passed" if succeeded else "failed"])
    # A failure's message may hold terminal codes, which XML does not allow.
    report = CONTROL_CODES.sub("", check.report.read_text("utf-8", errors="replace"))
    counts = Counter(map(outcome, ElementTree.fromstring(report).iter("testcase")))
    if not succeeded:  # A crash can leave a report with no failure in it.
        counts["failed"] = max(counts["failed"], 1)
    return counts


def execute(check: Check) -> tuple[bool, str]:
    """Runs a check. Returns whether it succeeded, and what it printed."""
    with subprocess.Popen(
        check.command,
        cwd=ROOT,
        env=targets.environment() | check.environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as process:
        try:
            output, _ = process.communicate(timeout=TIMEOUT_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            return False, f"Stopped after {TIMEOUT_SECONDS} seconds."
    if process.returncode == -signal.SIGINT:
        raise KeyboardInterrupt
    return process.returncode == 0, output


def run_check(check: Check) -> Counter[str]:
    start = time.monotonic()
    succeeded, output = execute(check)
    counts = tally(check, succeeded)
    status = "ok  " if succeeded else "FAIL"
    line = f"{status} {time.monotonic() - start:4.0f} s  {check.name} ({counts.total()})\n"
    print(line if succeeded else f"{line}{output}\n", end="", flush=True)
    return counts


def prepare(names: list[str]) -> tuple[list[Check], int]:
    """Builds what the parts need. Returns the checks that can run, and how many builds failed."""
    broken = set()
    for build in dict.fromkeys(filter(None, (PARTS[name].needs for name in names))):
        try:
            build()
        except targets.BuildError as error:
            print(f"FAIL building {build.__name__}: {error}", flush=True)
            broken.add(build)
    parts = [PARTS[name] for name in names if PARTS[name].needs not in broken]
    return [check for part in parts for check in part.checks()], len(broken)


def summaries(names: Iterable[str]) -> str:
    return "\n".join(f"  {name:10}{PARTS[name].summary}" for name in names)


def chosen_words() -> list[str]:
    parser = argparse.ArgumentParser(
        prog="scripts/test",
        description="Lints and tests everything, or the named parts.",
        epilog=f"parts:\n{summaries(PARTS)}\n\n`quick` stands for {', '.join(QUICK)}.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("parts", nargs="*", metavar="PART")
    names: list[str] = parser.parse_args().parts
    known = [*PARTS, "quick"]
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no part is called {unknown[0]}. The parts are {', '.join(known)}.")
    return names or list(PARTS)


def main() -> None:
    words = chosen_words()
    names = list(
        dict.fromkeys(name for word in words for name in (QUICK if word == "quick" else [word]))
    )
    shutil.rmtree(REPORTS, ignore_errors=True)
    REPORTS.mkdir(parents=True)
    checks, failed_builds = prepare(names)
    targets.say(f"Running {len(checks)} checks")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        counts = sum(pool.map(run_check, checks), Counter(failed=failed_builds))
    if "quick" in words:
        left_out = summaries(name for name in PARTS if name not in names)
        print(f"Left for the whole of scripts/test:\n{left_out}")
    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    print(f"{counts['passed']} passed, {counts['failed']} failed{skipped}")
    sys.exit(1 if counts["failed"] else 0)


if __name__ == "__main__":
    main()

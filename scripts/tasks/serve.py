"""Serves the course from draft builds, and on a change rebuilds what MkDocs itself does not."""

import signal
import subprocess
import sys
import time

from course.paths import ROOT
from tasks import targets
from tasks.targets import DRAFT

VISUALIZER = (targets.command, targets.module, targets.bundles)
REBUILDS = {
    "visualizer/src": VISUALIZER,
    "visualizer/prelude": VISUALIZER,
    "messages": (*VISUALIZER, targets.downloads),
    "visualizer/web": (targets.bundles,),
    "python/warpwalk": (targets.bundles,),
    "theme/scripts": (targets.bundles,),
    "theme/styles": (targets.bundles,),
    "cuda": (targets.downloads,),
}


def last_change(folder: str) -> float:
    try:
        return max(path.stat().st_mtime for path in [ROOT / folder, *(ROOT / folder).rglob("*")])
    except FileNotFoundError:  # An editor is replacing a file.
        return 0


def rebuild_while(server: subprocess.Popen[bytes]) -> None:
    seen = {folder: last_change(folder) for folder in REBUILDS}
    while server.poll() is None:
        time.sleep(1)
        for folder, steps in REBUILDS.items():
            if (changed := last_change(folder)) == seen[folder]:
                continue
            seen[folder] = changed
            try:
                for step in steps:
                    step(DRAFT)
            except targets.BuildError as error:
                targets.say(f"{error}; still serving the last good build")


def main() -> None:
    try:
        targets.site_inputs(DRAFT)
    except targets.BuildError as error:
        sys.exit(f"error: {error}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Takes the server down too.
    targets.say("Building the pages, which runs every figure (the first time: 20 to 60 seconds)")
    command = ["mkdocs", "serve", "--livereload", f"--watch={DRAFT.command.parent}", *sys.argv[1:]]
    with subprocess.Popen(command, cwd=ROOT, env=targets.environment(DRAFT)) as server:
        try:
            rebuild_while(server)
        except KeyboardInterrupt:
            server.terminate()
            return
    sys.exit(server.returncode)


if __name__ == "__main__":
    main()

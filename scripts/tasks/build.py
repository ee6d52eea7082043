"""Builds site/ and build/bin/warpwalk."""

import argparse
import platform
import sys
import tarfile
from pathlib import Path

from course.paths import BUILD, ROOT
from tasks import licences, targets, wheel

DIST = ROOT / "dist"


def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def write_archive(name: str, contents: dict[str, Path]) -> None:
    """Writes dist/NAME.tar.gz, which unpacks into one folder."""
    DIST.mkdir(exist_ok=True)
    with tarfile.open(DIST / f"{name}.tar.gz", "w:gz") as archive:
        for inside, source in contents.items():
            archive.add(source, str(Path(name, inside)), filter=anonymous)
    targets.say(f"Wrote dist/{name}.tar.gz")


def package() -> None:
    notices = BUILD / "licences.txt"
    notices.write_text(licences.of_command(), encoding="utf-8")
    write_archive("warpwalk-site", {".": targets.SITE})
    write_archive(
        f"warpwalk-{platform.system().lower()}-{platform.machine()}",
        {"warpwalk": targets.RELEASE.command, "licences.txt": notices},
    )
    wheel.build(DIST)
    targets.say(f"Wrote dist/{next(DIST.glob('warpwalk-*.whl')).name}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/build", description=__doc__)
    parser.add_argument(
        "--package", action="store_true", help="also pack both, and the wheel, in dist/"
    )
    options = parser.parse_args()
    try:
        targets.site()
    except targets.BuildError as error:
        sys.exit(f"error: {error}")
    if options.package:
        package()


if __name__ == "__main__":
    main()

"""Install, in an image's build, the packages whose addresses hold variables.

The values come from the build's secrets, and reach neither its log nor the image. This keeps to
Python 3.7's standard library.
"""

from __future__ import annotations

import os
import sys
import sysconfig
from pathlib import Path

from resolver.runtime import process
from resolver.runtime.environment.direct_urls import scrub_direct_urls
from resolver.runtime.errors import GpustackError
from resolver.runtime.redaction import redact
from resolver.runtime.scratch import scratch_dir
from resolver.runtime.variables import expand, variables_in


def _values(address: str, secrets: Path) -> dict[str, str]:
    """Return the environment, with each variable that has a file among the secrets."""
    values = dict(os.environ)
    for name in variables_in([address]):
        if (secrets / name).is_file():
            values[name] = (secrets / name).read_text(encoding="utf-8").strip()
    return values


def main(pip_install: str, secrets: str, listing: str) -> int:
    """Install each line of `listing`, which is `NAME @ ADDRESS` and then its hashes."""
    for line in Path(listing).read_text(encoding="utf-8").splitlines():
        name, _, address, *hashes = line.split()
        try:
            url = expand(name, address, _values(address, Path(secrets)))
        except GpustackError as error:
            print(f"error: {error.message}", file=sys.stderr)
            print(f"hint: Give it to the build as a file in {secrets}.", file=sys.stderr)
            return error.exit_status
        with scratch_dir() as folder:
            requirement = folder / "requirements.txt"
            requirement.write_text(" ".join([name, "@", url, *hashes]), encoding="utf-8")
            # pip's cache would keep the address of what it builds.
            args = [pip_install, "--no-cache-dir", "-r", str(requirement)]
            result = process.run(args, timeout_s=None)
        print(redact(result.stdout + result.stderr), end="", file=sys.stderr)
        if not result.ok:
            return 1
        sites = {Path(sysconfig.get_path(kind)) for kind in ("purelib", "platlib")}
        scrub_direct_urls(sites, {name: address})
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

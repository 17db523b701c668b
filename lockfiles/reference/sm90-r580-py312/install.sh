#!/bin/sh
# Written by gpustack. It is the same in every lock.
# The next line runs a copy that was saved with CRLF line ends. Its closing remark takes the CR.
if grep -q "$(printf '\r')" "$0"; then eval "$(sed '1,/^if/d' "$0" | tr -d '\r')"; exit; fi #
{ # Within braces, a copy that is cut short is a syntax error, and none of it runs.
# This checks gpustack-installer.zip against the hash in stack.json, and runs it. That installs
# the lock, runs real kernels, and leaves the environment as it was if they fail. It needs
# Python 3.7 or later, and uses uv if that is on PATH, else pip. `--help` lists the options.
set -eu

# shellcheck disable=SC2016
start='
import hashlib, json, os, runpy, sys
from pathlib import Path

def refuse(message, status):
    print("error: " + message, file=sys.stderr)
    print("hint: Keep install.sh with all the files of its lock; `gpustack resolve` or"
          " `gpustack bundle` makes them again. In git, the archive must not be ignored, and must"
          " count as `binary` in .gitattributes.", file=sys.stderr)
    sys.exit(status)

# A link to the script alone is followed. A folder of links, as git-annex makes, is not.
script = Path(sys.argv[1])
if not (script.parent / "stack.json").exists():
    script = script.resolve()
folder = script.parent.resolve()
stack = folder / "stack.json"
archive = folder / "gpustack-installer.zip"

for path in (stack, archive):
    if not path.is_file():
        refuse("There is no `%s`; nothing was changed [file-missing]" % path, 1)
try:
    data = stack.read_bytes()
    expected = json.loads(data[data.index(b"{") : data.rindex(b"}") + 1])["installer"]["sha256"]
    file = archive.open("rb")
    found = hashlib.sha256(file.read()).hexdigest()
except OSError as error:
    refuse(str(error), 3)
except (ValueError, LookupError, TypeError, RecursionError):
    refuse("`%s` is not a valid lock: it gives no hash of the installer" % stack, 2)
if found != expected:
    refuse("`%s` is not the installer that stack.json names: its SHA-256 is %s;"
           " nothing was changed [hash-mismatch]" % (archive, found), 1)

# The open file stays the one that was checked, even if a checkout replaces it meanwhile.
checked = "/proc/self/fd/%d" % file.fileno()
sys.argv[1] = str(folder)
runpy.run_path(checked if os.path.isfile(checked) else str(archive), run_name="__main__")
'

names="python3 python"
minor=30
while [ "$minor" -ge 7 ]; do
    names="$names python3.$minor python3.${minor}t"
    minor=$((minor - 1))
done
for python in $names; do
    if "$python" -B -c 'import sys; sys.exit(sys.version_info < (3, 7))' 2>/dev/null; then
        # Python takes our place, so that a signal for this script stops the install.
        exec "$python" -I -B -c "$start" "$0" "$@"
    fi
done
echo "error: The installer needs Python 3.7 or later, and none is on PATH" >&2
exit 1
}
# Checksum, by which gpustack notices an edit: a7771b6ec5ab4428

"""`gpustack-verify`, the kernel check of an image. It keeps to Python 3.7's standard library."""

from __future__ import annotations

import argparse
import json
import shutil
import sys
from pathlib import Path

from resolver.runtime import process
from resolver.runtime.checks.runner import check_environment
from resolver.runtime.errors import GpustackError


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="gpustack-verify",
        description="Run real kernels. Exit status: 0 passed, 1 failed, 3 unverified.",
    )
    add = parser.add_argument
    add("--no-gpu", action="store_true", help="only the checks that need none; exit 0 if they pass")
    add("--cpu", action="store_true", help="a CPU stack is meant, even where there is a GPU")
    add("--timeout", type=float, default=300, metavar="SECONDS", help="for each device")
    add("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args()
    if not 0 < options.timeout < float("inf"):
        parser.error("--timeout must be a number above 0")
    return options


def _sees_gpu() -> bool:
    if not shutil.which("nvidia-smi"):
        return False
    args = ["nvidia-smi", "--query-gpu=name", "--format=csv,noheader"]
    listed = process.run(args, timeout_s=60)
    return listed.ok and bool(listed.stdout.strip())


def main() -> int:
    options = _parse()
    facts = json.loads(Path(__file__).with_name("facts.json").read_text(encoding="utf-8"))
    try:
        gpu_present = not options.no_gpu and _sees_gpu()
        verdict = check_environment(
            sys.executable,
            signatures=facts["signatures"],
            locked=facts["locked"],
            cpu_wanted=facts["cpu"] and (facts["cpu_asked"] or options.cpu or not gpu_present),
            gpu_present=gpu_present,
            skip_gpu=options.no_gpu,
            timeout_s=options.timeout,
        )
    except (GpustackError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        if options.json:
            print(json.dumps({"schema": 1, "status": "error", "message": str(error)}))
        return error.exit_status if isinstance(error, GpustackError) else 3
    lines = [f"{c['device']}  {c['status']}  {c['name']}" for c in verdict["checks"]]
    for finding in verdict["findings"]:
        later = finding["code"] == "gpu-unavailable"
        fix = (
            "Run `gpustack-verify` with a free GPU (`--gpus`, `--nv`)" if later else finding["fix"]
        )
        finding["fix"] = fix
        lines += [f"{finding['code']}: {finding['message']}", f"  fix: {fix}"]
    text = "\n".join([*lines, verdict["status"]])
    print(json.dumps({"schema": 1, **verdict}) if options.json else text)
    return {"passed": 0, "failed": 1, "unverified": 0 if options.no_gpu else 3}[verdict["status"]]


if __name__ == "__main__":
    sys.exit(main())

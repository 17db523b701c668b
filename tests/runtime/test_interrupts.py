"""No stop signal is lost, wherever in gpustack it strikes."""

import signal
import subprocess
import sys

import pytest

PRELUDE = """
import os, signal, sys, time
from resolver.runtime import interrupts, process

signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
interrupts.take_over()
def stop(number=signal.SIGTERM):
    signal.raise_signal(number)
"""


def said(code):
    """What the code prints, and then whether an interrupt ended it."""
    body = "".join(f"    {line}\n" for line in code.strip().splitlines())
    source = f"{PRELUDE}try:\n{body}except KeyboardInterrupt:\n    print('interrupted')\n"
    args = [sys.executable, "-uc", source]
    ran = subprocess.run(args, capture_output=True, text=True, check=False)
    return ran.stdout.split(), ran.stderr, ran.returncode


@pytest.mark.parametrize("when", ["before", "after_in_parent"])
def test_a_signal_in_a_fork_hook_stops_the_run_and_its_child(when):
    code = f"""
os.register_at_fork({when}=stop)
try:
    process.run(["sleep", "20"], timeout_s=None)
finally:
    print(len(open(f"/proc/self/task/{{os.getpid()}}/children").read().split()))
"""
    assert said(code) == (["0", "interrupted"], "", 0)


def test_a_signal_in_a_finalizer_comes_again():
    code = """
class Litter:
    def __del__(self):
        stop()
Litter()
time.sleep(20)
"""
    assert said(code) == (["interrupted"], "", 0)


def test_any_other_fault_in_a_finalizer_is_still_reported():
    words, stderr, _ = said("class Litter:\n    __del__ = lambda self: 1 / 0\nLitter()")
    assert (words, "ZeroDivisionError" in stderr) == ([], True)


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_deferred_signal_acts_when_the_outermost_block_ends(name):
    code = f"""
with interrupts.deferred():
    with interrupts.deferred():
        stop(signal.{name})
        stop(signal.{name})
    print("finished")
print("went on")
"""
    assert said(code) == (["finished", "interrupted"], "", 0)


def test_a_deferred_hangup_still_ends_the_process():
    code = "with interrupts.deferred():\n    stop(signal.SIGHUP)\n    print('finished')"
    assert said(code) == (["finished"], "", -signal.SIGHUP)


def test_under_nohup_a_child_ignores_a_hangup_too():
    code = """
signal.signal(signal.SIGHUP, signal.SIG_IGN)
with interrupts.by_hangup_too():
    stop(signal.SIGHUP)
    print(process.run(["sh", "-c", "kill -HUP $$; echo alive"], timeout_s=None).stdout)
"""
    assert said(code) == (["alive"], "", 0)

"""Bad input to the real command, under a cap of 1 GB: one JSON object that names the cause."""

import gzip
import os
import random
import shutil
import sys
import venv
from pathlib import Path
from typing import NamedTuple

import pytest
from uv import find_uv_bin

from resolver.index.client import IndexClient
from resolver.model.indexes import Indexes
from resolver.runtime.environment import distributions
from resolver.runtime.errors import GpustackError
from resolver.runtime.index.failures import tool_error
from tests.support.world import T4

MIB = 1 << 20
DATA = Path(__file__).parents[1] / "data"
CAPPED = ("sh", "-c", 'ulimit -v 976562 && exec "$@"', "sh", sys.executable, "-m", "resolver")
NOISE = random.Random(0).randbytes(20_000)
DOTTED = "a." * 100_000 + "a = 1\n"
COMPANION = "schema: 1\ncompanions: [{name: a, index: pyg, oldest: '1', references: [], %s}]"
DECLARED = "schema: 1\ndeclared: [{name: torch, references: [], variants: {cpu: {}}, %s}]"
DECIDE = ("resolve", "--dry-run", *T4)
FETCH = ("inspect", "a==1", "--cpu", "--index-url", ".")

# A command, and the file that it reads.
HOSTS = ("resolve", "--dry-run", "--host", "input"), "input"
REQUIREMENTS = (*DECIDE, "-r", "input"), "input"
PROJECT = DECIDE, "pyproject.toml"
STACK = ("export", "lock", "--format", "uv"), "lock/stack.json"
LOCK = ("doctor", *T4, "--lock", "input"), "input"
OVERLAY = (*DECIDE, "--matrix", "overlay"), "overlay/a.yaml"
REPORT = ("doctor", "--report", "input"), "input"
WHEEL = ("inspect", "a-1-py3-none-any.whl", "--cpu"), "a-1-py3-none-any.whl"
PAGE = FETCH, "a/index.html"
UV_TOML = FETCH, "uv.toml"
BUNDLE = ("bundle", "lock", "--offline", "--out", "bundle"), "bundle/bundle.json"
BUNDLED = ("install", "lock"), "lock/bundle.json"
PIP_CONF = FETCH, "pip.conf"
RECEIPT = ("verify",), f".venv/{distributions.RECEIPT}"


def huge(path):
    path.write_text("[tool.gpustack]\n")
    os.truncate(path, 2048 * MIB)


def repeated(piece, times, head=""):
    return lambda path: path.write_bytes(head.encode() + piece.encode() * times)


def link(target):
    return lambda path: path.symlink_to(target)


def future_receipt(path):
    venv.create(path.parent, symlinks=True)
    path.write_text('{"schema": 2}')


def option(*args):
    return args, None


class Case(NamedTuple):
    reader: tuple
    content: object  # text, bytes, or a function that makes the file
    words: str
    status: int = 2


CASES = {
    "endless hosts": (HOSTS, link("/dev/zero"), "limit of 128 MiB"),
    "a log as hosts": (HOSTS, repeated("x\n", 2 * MIB), "limit of 1,000,000 lines"),
    "long lines as hosts": (HOSTS, repeated("x" * 999 + "\n", 17_000), "text that is no host"),
    "too many hosts": (HOSTS, repeated('{"gpus": []}\n', 200_001), "limit of 200,000 hosts"),
    "one vast host": (HOSTS, repeated("[],", 20 * MIB, '{"a": ['), "limit of 65,536 characters"),
    "a deep host": (HOSTS, '{"a": ' * 101 + "1" + "}" * 101, "limit of 100 levels"),
    "a loop of -r": (REQUIREMENTS, "-c ./input", "includes itself"),
    "binary requirements": (REQUIREMENTS, NOISE, "not UTF-8"),
    "a folder as requirements": (REQUIREMENTS, Path.mkdir, "Is a directory"),
    "a huge project": (PROJECT, huge, "limit of 1 MiB"),
    "a deep project": (PROJECT, "[tool.gpustack]\n" + DOTTED, "limit of 100 levels"),
    "a vast number": (PROJECT, "[tool.gpustack]\ndriver = 0x" + "f" * 9000, "limit of 64 bits"),
    "a future project": (PROJECT, "[tool.gpustack]\nschema = 2\nnew = 1", "format 2"),
    "a cut lock": (STACK, '{"schema": 1, "sta', "not a valid lock"),
    "a future lock": (STACK, '{"schema": 99}', "format 99"),
    "a deep uv.lock": (LOCK, "version = 1\na = " + "[" * 101 + "]" * 101, "limit of 100 levels"),
    "a wide uv.lock": (LOCK, repeated("[[a]]\n", 200_001), "limit of 400,000 tables"),
    "a log as a lock": (LOCK, repeated("x\n", MIB), "limit of 1,000,000 lines"),
    "a wide overlay": (OVERLAY, repeated("- 0\n", MIB), "limit of 500,000 keys and values"),
    "a future overlay": (OVERLAY, "schema: 1.1\nnew: 1", "format 1.1"),
    "a wrong tag": (OVERLAY, "schema: !!bool one", "does not fit its `!!` tag"),
    "a loop of links": (OVERLAY, link("a.yaml"), "Too many levels"),
    "endless Pythons": (
        OVERLAY,
        DECLARED % "version: '2', python: ['3.9', '3.99999999']",
        "python",
    ),
    "a labelled companion": (
        OVERLAY,
        COMPANION % "releases: [{version: '1+cu128', torch: ['2.8.0']}]",
        "Leave out `+cu128`",
    ),
    "too many releases": (
        OVERLAY,
        COMPANION % ("releases: [" + "{version: '1', torch: ['2.8.0']}," * 2001 + "]"),
        "limit of 2,000 releases",
    ),
    "a compressed report": (REPORT, gzip.compress(NOISE.hex().encode()), "is not text"),
    "a report of NULs": (REPORT, bytes(5000), "is empty"),
    "a future report": (REPORT, "gpustack report, format 2: problem\n", "has format 2", 3),
    "a pipe as a wheel": (WHEEL, os.mkfifo, "is not a file"),
    "a cut wheel": (WHEEL, b"PK\x03\x04" + NOISE, "cannot be read as a wheel"),
    "a huge page": (PAGE, huge, "limit of 64 MiB"),
    "a deep page": (PAGE, repeated("<b>", MIB), "limit of 300,000 elements"),
    "a binary page": (PAGE, NOISE, "it is binary"),
    "a future page": (PAGE, '<meta name="pypi:repository-version" content="2.0">', "format 2", 3),
    "a deep uv.toml": (UV_TOML, DOTTED, "limit of 100 levels"),
    "a future bundle": (BUNDLE, '{"schema": 2}', "format 2"),
    "a pipe with no writer": (HOSTS, os.mkfifo, "a pipe that nothing writes to"),
    "a pipe as a report": (REPORT, os.mkfifo, "a pipe that nothing writes to"),
    "a huge pip.conf": (PIP_CONF, huge, "limit of 1 MiB"),
    "a future receipt": (RECEIPT, future_receipt, "format 2"),
    "a future bundle to install": (BUNDLED, '{"schema": 2}', "format 2"),
    "no address": (option(*DECIDE, "--pyg-index-url", "htp:/x"), None, "must be an http"),
    "no name": (option(*DECIDE, "--loosen", "torch>=2"), None, "a package's name"),
    "no path": (option("install", "x" * 300), None, "File name too long"),
    "no folder": (option("matrix", "refresh", "--out", "lock/stack.json"), None, "not a folder"),
    "no such day": (option(*DECIDE, "--nightly", "2026-13-45"), None, "takes a date"),
    "no timeout": (option("verify", "--timeout", "nan"), None, "above 0"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", CASES)
def test_bad_input_is_refused(world, name):
    (args, file), content, words, status = Case(*CASES[name])
    shutil.copytree(DATA / "locks/format-1", world.lock)
    if file:
        path = world.project / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        if callable(content):
            content(path)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
    ran = world.run(*CAPPED, *args, "--json", UV_OFFLINE="1", PIP_CONFIG_FILE="pip.conf")
    shutil.rmtree(world.project)
    assert (ran.status, ran.data["schema"]) == (status, 1), ran
    assert words in ran.stdout
    assert len(ran.stdout) < 3000


@pytest.mark.parametrize(
    ("body", "length", "ours", "uvs"),
    [
        (NOISE, len(NOISE), 2, 2),
        (b'{"files": 1}', 12, 2, 2),
        (b'{"a":' + b"[" * 101 + b"]" * 101 + b"}", 208, 2, None),
        (b"[" * 100_000, 100_000, 2, None),
        (b'{"files": [', 11, 2, 3),
        (b'{"files": [', 99, 3, 3),
        (b'{"files": [', None, 3, 3),
    ],
    ids=["binary", "wrong", "deep", "deeper", "cut file", "cut connection", "either"],
)
def test_bad_page_is_told_from_a_bad_connection(world, body, length, ours, uvs):
    def answer(handler, _):
        handler.send_response(200)
        handler.send_header("Content-Type", "application/vnd.pypi.simple.v1+json")
        if length:
            handler.send_header("Content-Length", str(length))
        handler.end_headers()
        return handler.wfile.write(body)

    world.index.spoil = answer
    with pytest.raises(GpustackError) as raised:
        IndexClient(Indexes()).list_wheels(f"{world.index.url}/simple", "numpy")
    assert raised.value.exit_status == ours
    if uvs:
        ran = world.run(find_uv_bin(), "pip", "install", "-p", sys.executable, "-t", "t", "numpy")
        assert tool_error("It failed", ran.stderr).exit_status == uvs, ran

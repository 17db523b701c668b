"""`gpustack export`: what all formats share, and the uv and conda formats through uv and pip."""

import json
import sys

import pytest
import tomli
import yaml
from uv import find_uv_bin

from tests.support.binaries import PYTHON, write_wheel
from tests.support.declared_wheels import DECLARED, publish
from tests.support.exports import (
    FORMATS,
    ODD,
    copy_reference,
    export,
    lock_cpu_stack,
    needs_declared_train,
    preloading,
    run_pip_section,
)
from tests.support.projects import write_project
from tests.support.world import T4, torch_wheel

LISTING = (
    "import importlib.metadata as m, json;"
    "print(json.dumps({d.name: d.version for d in m.distributions()}))"
)


def uv_sync(world, *args):
    ran = export(world, "uv", *args)
    (world.project / "pyproject.toml").write_text(ran.stdout)
    ran = world.run(find_uv_bin(), "sync", "--python", sys.executable)
    assert ran.status == 0, ran
    return json.loads(world.python(LISTING))


@pytest.mark.slow
def test_uv_gets_the_locks_packages_and_no_others(world):
    write_wheel(world.pypi, "extra", "1.0")
    remote = write_wheel(world.pypi.with_name("files"), "remote", "1.0")
    write_project(world.project / "my app", "app")
    write_project(repository := world.root / "repository", "lib")
    git = ["git", "-C", repository, "-c", "user.name=a", "-c", "user.email=a@example.org"]
    for args in (["init"], ["add", "."], ["commit", "-m", "first"]):
        world.run(*git, *args)
    (world.project / "in.txt").write_text(
        f'extra\n-e "./my app"\ngit+{repository.as_uri()}#egg=lib\n'
        f"remote @ {world.index.url}/files/{remote.name}\n"
    )
    lock_cpu_stack(world, "--cpu", "-r", "in.txt")
    write_wheel(world.pypi, "extra", "2.0")
    torch_wheel(world.pypi, cuda=None, requires=["not-the-in-house-build"])
    installed = uv_sync(world, "--find-links", ODD)
    assert installed == world.pins() | {"app": "0.1", "lib": "0.1", "remote": "1.0"}
    assert world.gpustack("verify").status == 0


@pytest.mark.slow
@needs_declared_train
def test_pytorch_index_serves_only_the_stack(world):
    publish(world)
    assert world.resolve(*T4, *DECLARED).status == 0
    write_wheel(world.whl / "cu128", "filelock", "3.0", requires=["stale-copy"])
    assert "https://download.pytorch.org/whl/cu128" in export(world, "uv").stdout
    mirrors = [*world.options, "--index-url", world.env.pop("UV_DEFAULT_INDEX")]
    assert uv_sync(world, *mirrors) == world.pins()
    content = yaml.safe_load(export(world, "conda", *mirrors).stdout)
    assert "variables" not in content
    assert run_pip_section(world, content).status == 0
    assert json.loads(world.python(LISTING)) == world.pins()


@pytest.mark.slow
def test_conda_never_brings_back_an_excluded_package(world):
    lock_cpu_stack(world, "--cpu")
    mirror = world.env["UV_DEFAULT_INDEX"]
    ran = export(world, "conda", "--json", "--find-links", ODD, "--index-url", mirror)
    assert ran.codes("warnings") == ["needs-no-deps"]
    content = yaml.safe_load(ran.data["text"])
    assert content["dependencies"][:2] == [f"python={PYTHON}", "pip"]
    refused = run_pip_section(world, content)
    assert (refused.status, "fbgemm-gpu" in refused.stderr) == (1, True)
    assert run_pip_section(world, content, **content["variables"]).status == 0
    assert json.loads(world.python(LISTING)) == world.pins()


def test_uv_keeps_the_limits_of_traps_and_leaves_out_the_project_itself(world):
    copy_reference(world, unhashed=[{"name": "app", "path": ".."}])
    tables = tomli.loads(export(world, "uv").stdout)
    assert "torchaudio<2.11" in tables["tool"]["uv"]["constraint-dependencies"]
    assert "app" not in tables["project"]["dependencies"]


def test_other_python_and_machine(world):
    copy_reference(world, {"python": "3.14", "free_threaded": True, "machine": "aarch64"})
    content = yaml.safe_load(export(world, "conda").stdout)
    assert content["dependencies"][:2] == ["python=3.14", "python-freethreading"]
    text = export(world, "uv").stdout
    assert "uv python pin 3.14t" in text
    assert "'aarch64'" in tomli.loads(text)["tool"]["uv"]["required-environments"][0]


@pytest.mark.parametrize("form", FORMATS)
def test_text_is_the_same_anywhere_and_holds_no_login(world, form):
    copy_reference(world, build={"source": "pytorch"})
    urls = ["--index-url", "--extra-index-url", "--torch-index-url", "--find-links"]
    given = [f"{o}=https://me:hunter2@{o[2:]}.example/$(x)'\"`{{{{y}}}}?hunter2" for o in urls]
    ran = export(world, form, *given)
    assert (ran.status, "hunter2" in ran.stdout + ran.stderr) == (0, False)
    assert ran.stderr.count("[login-left-out]") == len(urls)
    for option in urls:
        assert f"https://{option[2:]}.example/%24%28x%29%27%22%60%7B%7By%7D%7D" in ran.stdout
    assert export(world, form, *given, "--json").data["text"] == ran.stdout
    plain = export(world, form, UV_DEFAULT_INDEX="https://elsewhere.example").stdout
    assert "elsewhere.example" not in plain


def test_project_names_the_mirror(world):
    copy_reference(world)
    (world.project / "pyproject.toml").write_text('[tool.gpustack]\nindex-url = "http://m.example"')
    assert "--index-url=http://m.example" in export(world, "conda").stdout
    assert "m.example" not in export(world, "conda", "--no-project").stdout


GIT = [{"name": "lib", "url": "git+ssh://git@example.org/lib@abc"}]
TWO = ["--extra-index-url=https://a.example", "--find-links=https://b.example"]


@pytest.mark.parametrize(
    ("form", "changes", "args", "reason"),
    [
        ("uv", {"kept": {"apex": "1"}}, [], "keeps as installed"),
        ("uv", {"build": {"source": "overlay"}}, ["--find-links", "."], "in-house build"),
        ("uv", {"build": {"source": "overlay"}}, TWO, "several addresses"),
        ("uv", {"build": preloading("a/liba.so")}, [], "start-up hook"),
        ("conda", {"build": preloading("a/liba.so")}, [], "start-up hook"),
        ("conda", {"unhashed": GIT}, [], "no hash for lib"),
        ("conda", {"host": {"machine": "x\nRUN y"}}, [], "`machine` is not valid"),
        ("conda", {}, ["--base-image", "x"], "does not apply"),
        ("conda", {}, ["--find-links", "a\nb"], "cannot be written"),
        ("conda", {}, ["--find-links", "${HOME}"], "cannot be written"),
        ("conda", {}, ["--index-url", "https://me/hunter2@m.example"], "may be a password"),
        ("dockerfile", {"unhashed": GIT}, [], "cannot reach lib"),
        ("dockerfile", {"unhashed": [{"name": "a", "path": "a\nRUN b"}]}, [], "cannot be written"),
        ("dockerfile", {"host": {"python": "3.14", "free_threaded": True}}, [], "Python 3.14t"),
        ("dockerfile", {"host": {"python": "3.8"}, "glibc": "2.39"}, [], "glibc 2.39"),
        ("dockerfile", {}, ["--base-image", "me:hunter2@r.example/x"], "name of an image"),
        ("dockerfile", {}, ["--index-url", "."], "cannot see"),
        ("apptainer", {}, ["--find-links", "a:b"], "`--bind` cannot"),
    ],
)
def test_refusal_gives_its_reason(world, form, changes, args, reason):
    copy_reference(world, **changes)
    for name in ("a\nb", "${HOME}", "a:b"):
        (world.project / name).mkdir()
    ran = export(world, form, *args)
    assert (ran.status, ran.stdout, "hunter2" in ran.stderr) == (2, "", False)
    assert reason in ran.stderr

"""Installing into an environment that cannot be swapped."""

import itertools
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from contextlib import contextmanager
from pathlib import Path

import pip
import pytest

from resolver.runtime.transaction import journal, undo
from tests.support.binaries import write_wheel
from tests.support.in_place import changed, old_prefix, tool_wheel
from tests.support.installers import WORKS, installer
from tests.support.prefixes import Prefix
from tests.support.world import T4, fbgemm_wheel, snapshot, torch_wheel


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["conda", "system"])
def test_only_what_must_change_is_changed(world, kind):
    prefix = old_prefix(world, kind)
    world.plug_in()
    before = {name: prefix.state(name) for name in ("torch", "numpy")}
    ran = world.resolve("--install", "--venv", prefix.root if kind == "conda" else prefix.python)
    assert (ran.status, ran.data["verify"]["status"]) == (0, "passed"), ran
    assert changed(ran) == {"fbgemm-gpu": ("1.1.0", "1.3.0"), "torchrec": ("1.1.0", "1.3.0")}
    assert ran.stderr.index("~ fbgemm-gpu 1.1.0 -> 1.3.0") < ran.stderr.index("Checking")
    assert {name: prefix.state(name) for name in before} == before
    assert (prefix.says(f"import mine; {WORKS}"), world.pins()["numpy"]) == ("1.3.0", "1.26.4")
    assert world.gpustack("verify", "--venv", prefix.python).status == 0

    before = prefix.state()
    assert changed(world.install("--venv", prefix.python)) == {}
    assert prefix.state() == before
    ran = world.resolve("--install", "--upgrade", "--venv", prefix.python)
    assert changed(ran) == {"numpy": ("1.26.4", "2.1.0")}


@pytest.mark.slow
@pytest.mark.parametrize("tool", ["gpustack", "uv", "pip"])
def test_a_replaced_package_leaves_nothing_and_its_scripts_work(world, tool):
    prefix = old_prefix(world, "system")
    (prefix.site / "pip").symlink_to(Path(pip.__file__).parent)
    write_wheel(world.root / "old", "pip", "26.3", {})
    prefix.put(*(world.root / "old").glob("pip-*"))
    world.resolve(*T4, "tool==2")
    ran = installer(world, tool)("--venv", prefix.python)
    assert (ran.status, "~ tool 1 -> 2" in ran.stderr) == (0, True), ran
    scripts = prefix.site.parents[2] / "bin"
    assert set(prefix.state("tool")) == {"__init__.py", "v2", "v2/a.py"}
    assert (world.run(scripts / "tool2").stdout, (scripts / "tool1").exists()) == ("2\n", False)
    assert [path.name for path in prefix.site.glob(".*")] == [".gpustack-previous"]
    assert world.run(prefix.python, "-m", "pip", "uninstall", "-y", "tool").status == 0
    assert not (scripts / "tool2").exists()


@pytest.mark.slow
@pytest.mark.parametrize("tool", ["gpustack", "uv"])
def test_failed_check_restores_the_same_files(world, tool):
    prefix = old_prefix(world)
    (prefix.site / "tool/v1").chmod(0o750)
    world.plug_in()
    world.add(fbgemm_wheel(world.house, "1.3.1", faults={"cumsum@cuda": "wrong"}))
    world.resolve("tool==2")
    before = prefix.state()
    ran = installer(world, tool)("--venv", prefix.root)
    assert (ran.status, "kernel-wrong-value" in ran.stdout + ran.stderr) == (1, True), ran
    assert prefix.state() == before


@pytest.mark.slow
def test_failed_download_and_unmet_require_gpu_change_nothing(world):
    prefix = old_prefix(world)
    world.resolve(*T4, "tool==2")
    before = prefix.state()
    assert world.install("--venv", prefix.root, "--require-gpu").status == 3
    world.index.failing["simple"] = 500
    shutil.rmtree(world.root / "uv-cache")
    assert world.install("--venv", prefix.root).status == 3
    assert prefix.state() == before


@contextmanager
def hanging_install(world, prefix):
    """An install that has changed the files, and is stuck in its check."""
    world.resolve(*T4)
    world.add(fbgemm_wheel(world.house, "1.3.1", faults={"import": "hang"}))
    args = ["resolve", *T4, "tool==2", "fbgemm-gpu==1.3.1", "--install", "--venv", prefix.root]
    with subprocess.Popen(
        [sys.executable, "-m", "resolver", *args, *world.options],
        cwd=world.project,
        env=world.env,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as child:
        try:
            assert any(line.startswith("Checking") for line in child.stderr)
            yield child
        finally:
            if child.poll() is None:
                os.killpg(child.pid, signal.SIGKILL)


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_stopped_install_restores_the_same_files(world, stop):
    if signal.getsignal(stop) == signal.SIG_IGN:
        pytest.skip("the tests run with this signal ignored, which gpustack inherits")
    prefix = old_prefix(world)
    before = prefix.state()
    with hanging_install(world, prefix) as child:
        child.send_signal(stop)
        assert child.wait() == 130
    assert prefix.state() == before


@pytest.mark.slow
@pytest.mark.parametrize("by", ["the next run", "undo.py"])
def test_killed_install_is_never_called_good_and_is_undone(world, by):
    prefix = old_prefix(world)
    before, undo = prefix.state(), prefix.site / ".gpustack-work/undo.py"
    with hanging_install(world, prefix):
        assert "still running" in world.run(sys.executable, undo).stderr
    assert prefix.says("import tool.v2.a; tool.main()") == "2"
    ran = world.gpustack("verify", "--json", "--venv", prefix.python)
    assert (ran.status, "half changed" in ran.data["message"]) == (3, True)
    if by == "undo.py":
        assert world.run(sys.executable, undo).status == 0
        (prefix.site / ".gpustack-lock").unlink(missing_ok=True)
    else:
        assert "Undoing" in world.install("--venv", prefix.root, "--require-gpu").stderr
    assert prefix.state() == before


# Makes a change and gives it up, and dies at its nth call that alters the file system.
CRASH = """
import os, sys
from pathlib import Path
from resolver.runtime.transaction import journal

site, work, calls = sys.argv[1], Path(sys.argv[2]), iter(range(int(sys.argv[3])))
def die_in_time(event, _):
    if event in ("os.rename", "os.remove", "os.rmdir", "os.mkdir") and next(calls, None) is None:
        os._exit(9)
sys.addaudithook(die_in_time)
remove = [f"{site}/{name}" for name in ("a/same.py", "a/deep/gone.py", "link", "file")]
add = ("a/same.py", "b/new.py", "link/kept", "file/inside")
add = {f"{site}/{name}": f"{work}/{number}" for number, name in enumerate(add)}
with journal.changed(work, remove, add, [Path(site)]):
    assert Path(site, "link/kept").read_text() == "new" and not Path(site, "a/deep").exists()
"""


@pytest.mark.slow
def test_death_at_any_step_of_a_change_or_its_undoing_loses_nothing(tmp_path):
    site, work = tmp_path / "site", tmp_path / "work"
    for name in ("a/same.py", "a/deep/gone.py", "theirs/kept", "file"):
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(name)
    (site / "link").symlink_to("theirs")
    before = snapshot(site), sorted(site.rglob("*"))
    for step in itertools.count():
        work.mkdir()
        for number in range(4):
            (work / str(number)).write_text("new")
        died = subprocess.run(
            [sys.executable, "-B", "-c", CRASH, site, work, str(step)], check=False
        )
        if (work / undo.JOURNAL).exists():
            assert journal.touched_since(work) == []
        undo.undo_change(work)
        assert (snapshot(site), sorted(site.rglob("*"))) == before, step
        shutil.rmtree(work)
        if died.returncode != 9:
            break
    assert (died.returncode, step > 20) == (0, True)


@pytest.mark.slow
def test_later_work_is_not_lost_to_a_stale_journal(world):
    prefix = old_prefix(world)
    with hanging_install(world, prefix):
        pass
    prefix.put(tool_wheel(world.root / "old", "300"))
    ran = world.install("--venv", prefix.root)
    assert (ran.status, "something else has changed" in ran.data["message"]) == (2, True)
    assert prefix.says("import tool; tool.main()") == "300"


@pytest.mark.slow
def test_second_install_waits_for_the_first(world):
    prefix = old_prefix(world)
    args = [sys.executable, "-m", "resolver", "install", world.lock, "--venv", prefix.root]
    with hanging_install(world, prefix) as first:
        options = {"env": world.env, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([*args, *world.options], **options) as second:
            waited = any(line.startswith("Waiting") for line in second.stderr)
            first.terminate()
            second.stderr.read()
    assert (waited, second.returncode, prefix.says(WORKS)) == (True, 0, "1.3.0")
    assert prefix.versions()["tool"] == "1"


@pytest.mark.slow
@pytest.mark.parametrize("order", [1, -1])
def test_clashing_distribution_goes_and_the_other_stays_whole(world, order):
    prefix = old_prefix(world)
    both = [*world.house.glob("fbgemm_gpu-*"), fbgemm_wheel(world.pypi, cuda=None)]
    prefix.put(*both[::order])
    world.plug_in()
    ran = world.resolve("--install", "--venv", prefix.root)
    assert (ran.status, changed(ran)["fbgemm-gpu-cpu"]) == (0, ("1.3.0", None)), ran
    assert ("fbgemm-gpu" in changed(ran)) == (order == 1)
    assert "fbgemm-gpu-cpu" not in prefix.versions()
    assert world.gpustack("verify", "--venv", prefix.root).status == 0


@pytest.mark.slow
def test_cuda_library_of_another_major_over_the_same_files_goes(world):
    prefix = old_prefix(world)

    def nvidia(folder, name, library, content):
        return write_wheel(folder, name, "9.0", {"nvidia/__init__.py": "", library: content})

    prefix.put(
        nvidia(world.pypi, "nvidia-cudnn-cu12", "nvidia/libcudnn.so.9", "twelve"),
        nvidia(world.pypi, "nvidia-cudnn-cu13", "nvidia/libcudnn.so.9", "thirteen"),
        nvidia(world.root / "old", "nvidia-other-cu13", "nvidia/libother.so", "other"),
    )
    ran = world.resolve(*T4, "nvidia-cudnn-cu12", "--install", "--venv", prefix.root)
    assert (changed(ran)["nvidia-cudnn-cu13"], "nvidia-other-cu13" in changed(ran)) == (
        ("9.0", None),
        False,
    )
    assert (prefix.site / "nvidia/libcudnn.so.9").read_text() == "twelve"
    assert set(prefix.state("nvidia")) == {"__init__.py", "libcudnn.so.9", "libother.so"}


@pytest.mark.slow
def test_condas_build_of_the_same_version_is_replaced_with_a_warning(world):
    prefix = old_prefix(world)
    shutil.rmtree(prefix.site / "torch-2.8.0.dist-info")
    prefix.put(torch_wheel(world.root / "old", cuda=None))
    prefix.hand_to_conda("torch")
    # As conda does, keep part of it in a folder of another package, behind a link.
    (prefix.site / "torch/lib").rename(prefix.root / "libtorch")
    (prefix.site / "torch/lib").symlink_to(prefix.root / "libtorch")
    record = prefix.root / "conda-meta/torch-2.8.0-0.json"
    record.write_text(record.read_text().replace("torch/lib/libtorch.so", "torch/lib"))
    before, theirs = prefix.state(), (prefix.root / "libtorch/libtorch.so").read_bytes()
    assert world.resolve(*T4, "--install", "--require-gpu", "--venv", prefix.root).status == 3
    assert prefix.state() == before
    ran = world.resolve(*T4, "--install", "--venv", prefix.root)
    assert changed(ran)["torch"] == ("2.8.0", "2.8.0")
    assert "replaces-conda-package" in ran.codes("warnings")
    assert (prefix.root / "libtorch/libtorch.so").read_bytes() == theirs
    assert (prefix.site / "torch/lib/libtorch.so").read_bytes() != theirs


@pytest.mark.slow
@pytest.mark.parametrize("tool", ["gpustack", "uv"])
def test_requirement_that_the_change_breaks_is_named(world, tool):
    prefix = old_prefix(world)
    needs = ["torchrec<1.2", "never-there"]
    prefix.put(write_wheel(world.root / "old", "trainer", "1.0", requires=needs))
    world.resolve(*T4)
    ran = installer(world, tool)("--venv", prefix.root)
    said = ran.stdout + ran.stderr
    assert (ran.status, "torchrec<1.2" in said, "never-there" in said) == (0, True, False), ran


@pytest.mark.slow
@pytest.mark.parametrize("tool", ["gpustack", "uv"])
def test_externally_managed_python_needs_force(world, tool):
    prefix = old_prefix(world, "system")
    (prefix.stdlib / "EXTERNALLY-MANAGED").write_text("[externally-managed]\n")
    world.resolve(*T4)
    install = installer(world, tool)
    ran = install("--venv", prefix.python)
    assert (ran.status, "externally managed" in ran.stderr) == (2, True)
    assert (install("--venv", prefix.python, "--force").status, prefix.says(WORKS)) == (0, "1.3.0")


@pytest.mark.slow
def test_refusals_leave_the_environment_alone(world):
    prefix = old_prefix(world)
    world.add(fbgemm_wheel(world.house, cuda=None))
    user_site = Path(prefix.says("import site; print(site.getusersitepackages())"))
    shutil.copytree(prefix.site / "tool-1.dist-info", user_site / "tool-1.dist-info")
    (prefix.site / "legacy-1.0.egg-info").write_text("Name: legacy\nVersion: 1.0\n")
    write_wheel(world.pypi, "legacy", "2.0")
    before = prefix.state()
    for args, status, cause in [
        ([*T4, "--python", "3.9"], 1, "is for Python 3.9"),
        (["fbgemm-gpu==1.3.0"], 2, "holds a CUDA stack"),
        ([*T4, "tool==2"], 2, "would hide"),
        ([*T4, "legacy==2.0"], 2, "does not list its files"),
    ]:
        ran = world.resolve(*args, "--install", "--venv", prefix.root)
        assert (ran.status, cause in ran.data["message"]) == (status, True), ran
    assert prefix.state() == before


def test_read_only_prefix_is_refused_before_any_download(world):
    prefix = Prefix(world, "conda")
    prefix.site.chmod(0o555)
    if os.access(prefix.site, os.W_OK):
        pytest.skip("root may write anywhere")
    ran = world.resolve(*T4, "--install", "--venv", prefix.root)
    assert (ran.status, "not writable" in ran.data["message"]) == (3, True)
    assert world.index.requests == []


@pytest.mark.slow
def test_cpu_stack_that_was_asked_for_is_remembered(world):
    prefix = old_prefix(world, "system")
    world.add(fbgemm_wheel(world.house, cuda=None))
    ran = world.resolve("--cpu", "fbgemm-gpu==1.3.0", "--install", "--venv", prefix.python)
    assert (changed(ran)["fbgemm-gpu"], ran.codes("warnings").count("breaks-requirement")) == (
        ("1.1.0", None),
        0,
    )
    world.plug_in()
    assert world.gpustack("verify", "--venv", prefix.python).status == 0


@pytest.mark.slow
def test_own_environment_is_changed_in_place_and_gpustack_survives(world):
    world.add_stack()
    prefix = Prefix(world, "venv")
    ours = sysconfig.get_path("purelib")
    (prefix.site / "ours.pth").write_text(f"import site; site.addsitedir({ours!r})\n")
    write_wheel(world.pypi, "click", "1.0")
    args = [prefix.python, "-m", "resolver", "resolve", "--json", *T4, *world.options, "--install"]
    ran = world.run(*args, "--venv", prefix.root, "click==1.0")
    assert (ran.status, "gpustack runs from" in ran.data["message"]) == (2, True)
    inode = prefix.root.stat().st_ino
    ran = world.run(*args, "--venv", prefix.root)
    assert (ran.status, prefix.says(WORKS), prefix.root.stat().st_ino) == (0, "1.3.0", inode)
    assert world.run(prefix.python, "-m", "resolver", "--version").status == 0


@pytest.mark.parametrize(("kind", "flags"), [("conda", ()), ("venv", ("--in-place",))])
def test_remedy_of_another_python_is_not_installed_in_place(world, kind, flags):
    a100 = ("--driver", "580", "--gpu", "a100", "--source", "pypi", "--dry-run", "--install")
    ran = world.resolve(*a100, *flags, "--venv", Prefix(world, kind).root, "torch==1.13.*")
    remedies = [each["args"] for each in ran.data["remedies"]]
    assert {world.gpustack(*args).status for args in remedies} == {0}
    assert not any("--install" in args for args in remedies if "--python" in args)

"""`resolve --keep`: an installed package is taken as given, and the rest is found."""

import json
import shutil

import pytest

from resolver.catalog.join import symbol_facts
from resolver.catalog.load import load_matrices
from tests.support import fake_stack
from tests.support.binaries import write_wheel
from tests.support.in_place import changed
from tests.support.installers import WORKS, installer
from tests.support.prefixes import Prefix
from tests.support.world import T4, fbgemm_wheel, torch_wheel, torchrec_wheel

NGC = "2.8.0a0+5228986c39.nv25.06"


def with_torch(world, kind="venv", name="prefix", **torch):
    """Neither that torch nor its CUDA library is on any index."""
    prefix, old = Prefix(world, kind, name), world.root / f"{name}-wheels"
    requires = ["filelock", "nvidia-cublas-cu12==12.8", "numpy<2.1"]
    prefix.put(
        torch_wheel(old, requires=requires, **torch),
        write_wheel(old, "nvidia-cublas-cu12", "12.8"),
        *world.pypi.glob("filelock-*"),
        *world.pypi.glob("numpy-1.26.4-*"),
    )
    return prefix


@pytest.fixture
def extensions(world):
    world.add(fbgemm_wheel(world.house), torchrec_wheel(world.house))


def keep(world, prefix, *args):
    return world.resolve(*T4, "--keep", "torch", "--venv", prefix.root, *args)


@pytest.mark.slow
@pytest.mark.usefixtures("extensions")
@pytest.mark.parametrize("kind", ["venv", "conda"])
def test_wrong_fbgemm_is_mended_and_torch_is_untouched(world, kind):
    prefix = with_torch(world, kind)
    prefix.put(fbgemm_wheel(world.pypi, "1.1.0", cuda=None))
    world.plug_in()
    before = prefix.state("torch")
    ran = keep(world, prefix, "--install", "--upgrade")
    assert (ran.status, ran.data["verify"]["status"]) == (0, "passed"), ran
    torch = {"version": "2.8.0", "source": "installed", "evidence": "measured"}
    assert ran.data["stack"]["packages"]["torch"] == torch
    assert set(changed(ran)) == {"fbgemm-gpu", "fbgemm-gpu-cpu", "torchrec"}
    assert prefix.state("torch") == before
    assert not [request for request in world.index.requests if "nvidia" in str(request)]
    # The newest numpy that torch allows, even with `--upgrade`.
    assert world.pins() == {"fbgemm-gpu": "1.3.0", "torchrec": "1.3.0", "numpy": "1.26.4"}
    kept = json.loads((world.lock / "stack.json").read_text())["kept"]
    assert kept == {"nvidia-cublas-cu12": "12.8", "torch": "2.8.0"}
    assert "keeps-installed" in ran.codes("warnings")
    assert not any(bytes(world.root / "tmp") in path.read_bytes() for path in world.lock.iterdir())


@pytest.mark.slow
@pytest.mark.usefixtures("extensions")
def test_torch_behind_a_pth_file_with_no_index_at_all(world):
    host, prefix = with_torch(world, name="host"), Prefix(world, "venv")
    (prefix.site / "host.pth").write_text(f"{host.site}\n")
    before = host.state()
    ran = keep(world, prefix, "--install", "--offline")
    assert (ran.status, host.state() == before) == (0, True), ran
    assert prefix.versions() == {"fbgemm-gpu": "1.3.0", "torchrec": "1.3.0"}
    assert json.loads((world.lock / "stack.json").read_text())["kept"]["numpy"] == "1.26.4"


@pytest.mark.slow
@pytest.mark.usefixtures("extensions")
def test_installed_version_that_no_index_has_stays(world):
    prefix = with_torch(world)
    version = "1.26.4+patched"
    prefix.put(write_wheel(world.root / "old", "numpy", version, fake_stack.numpy_files(version)))
    ran = keep(world, prefix, "--install")
    assert (ran.status, prefix.versions()["numpy"], "numpy" in world.pins()) == (0, version, False)
    assert keep(world, prefix, "--install", "numpy===1.26.4").data["code"] == "would-lose-work"
    ran = keep(world, prefix, "--install", "numpy===1.26.4", "--force")
    assert changed(ran) == {"numpy": (version, "1.26.4")}


@pytest.mark.slow
@pytest.mark.usefixtures("extensions")
@pytest.mark.parametrize("tool", ["gpustack", "uv"])
def test_lock_installs_only_where_the_kept_package_is(world, tool):
    prefix = with_torch(world)
    assert keep(world, prefix).status == 0
    assert "#   torch==2.8.0\n" in (world.lock / "requirements.txt").read_text()
    install = installer(world, tool)
    ran = install("--force")
    assert (ran.status, "torch to keep" in ran.stderr, world.venv.exists()) == (2, True, False)
    for other in (Prefix(world, "venv", "empty"), with_torch(world, name="other", version="2.8.1")):
        before = other.state()
        ran = install("--venv", other.root, "--force")
        assert (ran.status, "kept-package-missing" in ran.stderr) == (1, True), ran
        assert other.state() == before
    assert (install("--venv", prefix.root).status, prefix.says(WORKS)) == (0, "1.3.0")


@pytest.mark.usefixtures("extensions")
def test_dry_run_needs_no_network_and_writes_nothing(world):
    prefix = with_torch(world, faults={"import": "torch must not be imported"})
    before = prefix.state()
    ran = keep(world, prefix, "--dry-run")
    assert ran.versions == {"torch": "2.8.0", "fbgemm-gpu": "1.3.0", "torchrec": "1.3.0"}
    assert (world.index.requests, world.lock.exists(), prefix.state()) == ([], False, before)


def published_symbols():
    importers = symbol_facts(load_matrices()).importers
    return sorted(symbol for symbol, keys in importers.items() if "fbgemm-gpu==1.3.0" in keys)


@pytest.mark.parametrize(
    ("torch", "cause"),
    [
        ({"exports": slice(1, None)}, "lacks 1 of the symbols"),
        ({"cuda": "11.8"}, "for CUDA 11.8"),
        ({"version": "1.9.0a0+git1234"}, "is made for torch 1.9"),
    ],
)
def test_nonstandard_torch_is_judged_by_its_binaries(world, torch, cause):
    symbols = published_symbols()[torch.get("exports", slice(None))]
    prefix = with_torch(world, **{"version": NGC, **torch, "exports": symbols})
    ran = keep(world, prefix, "--dry-run", "--source", "pypi")
    assert (ran.status, ran.codes("conflicts")) == (1, ["nonstandard-torch-build"]), ran
    assert cause in ran.data["conflicts"][0]["message"]
    args = ran.data["remedies"][-1]["args"]
    assert ("--keep" in args, world.gpustack(*args).status) == (False, 0)


@pytest.mark.parametrize("builder", ["conda", "NVIDIA"])
def test_nonstandard_torch_that_nothing_rules_out_gets_a_warning(world, builder):
    version = "2.8.0" if builder == "conda" else NGC
    prefix = with_torch(world, "conda", version=version, exports=published_symbols())
    if builder == "conda":
        prefix.hand_to_conda("torch")
    ran = keep(world, prefix, "--dry-run", "--source", "pypi")
    said = [w["message"] for w in ran.data["warnings"] if w["code"] == "nonstandard-torch-build"]
    assert (ran.versions["fbgemm-gpu"], len(said), builder in said[0]) == ("1.3.0", 1, True)


@pytest.mark.usefixtures("extensions")
def test_self_built_torch_with_no_record_is_kept(world):
    prefix = with_torch(world, version=NGC)
    info = next(prefix.site.glob("torch-*.dist-info"))
    shutil.copy(info / "METADATA", prefix.site / "torch.egg-info")
    shutil.rmtree(info)
    assert keep(world, prefix).status == 0
    assert (world.install("--venv", prefix.root).status, prefix.says(WORKS)) == (0, "1.3.0")


@pytest.mark.usefixtures("extensions")
@pytest.mark.parametrize(
    ("torch", "code"),
    [({"cuda": None}, "cpu-build-on-gpu-host"), ({"targets": "sm_90"}, "arch-not-compiled")],
)
def test_kept_torch_that_cannot_use_the_gpu_is_refused(world, torch, code):
    ran = keep(world, with_torch(world, **torch), "--dry-run")
    assert (ran.status, ran.codes("conflicts")) == (1, [code])
    assert "No torch" not in ran.data["conflicts"][0]["message"]


@pytest.mark.usefixtures("extensions")
@pytest.mark.parametrize("need", ["torch>=2.9", "nvidia-cublas-cu12>=12.9"])
def test_package_that_needs_another_torch_or_library_is_refused(world, need):
    write_wheel(world.pypi, "vision", "1.0", requires=[need])
    write_wheel(world.pypi, "nvidia-cublas-cu12", "12.9")
    ran = keep(world, with_torch(world), "vision")
    assert (ran.status, ran.codes("conflicts")) == (1, ["requirement-conflict"]), ran
    assert need in ran.data["conflicts"][0]["message"]


@pytest.mark.slow
def test_other_packages_can_be_kept_and_narrow_the_stack(world):
    world.add_stack()
    world.add(torch_wheel(world.house, "2.8.1"))
    prefix = Prefix(world, "venv")
    prefix.put(
        write_wheel(world.root / "old", "vision", "1.0", requires=["torch==2.8.0"]),
        *world.house.glob("torch-2.8.0-*"),
        *world.house.glob("fbgemm*"),
    )
    args = ["--keep", "Vision", "--keep", "fbgemm_gpu", "--venv", prefix.root, "--upgrade"]
    ran = world.resolve(*T4, *args, "numpy", "--install")
    assert (ran.status, ran.versions["torch"]) == (0, "2.8.0"), ran
    assert set(changed(ran)) == {"torchrec", "filelock", "numpy"}


def test_bad_requests_are_named(world):
    prefix = with_torch(world)
    for args, cause in [
        (["--keep", "torch"], "not an environment"),
        (["--keep", "scipy", "--venv", prefix.root], "no scipy to keep"),
        (["--keep", "torch", "--venv", prefix.root, "torch>=2.9"], "rules it out"),
    ]:
        ran = world.resolve(*T4, "--dry-run", *args)
        assert (ran.status, cause in ran.data["message"]) == (2, True), ran
    shutil.rmtree(prefix.site / "torch")
    assert "its files are not there" in keep(world, prefix).data["message"]


def test_lock_with_no_kept_field_still_opens(world):
    world.add_stack()
    world.resolve(*T4)
    stack = json.loads((world.lock / "stack.json").read_text())
    del stack["kept"]
    (world.lock / "stack.json").write_text(json.dumps(stack))
    assert world.install().status == 0


def test_installed_torch_release_stays_unasked_until_upgrade(world):
    prefix = with_torch(world, "conda", version="2.5.1.post303")
    args = [*T4, "--source", "pypi", "--install", "--dry-run", "--venv", prefix.root]
    assert world.resolve(*args).versions["torch"] == "2.5.1"
    assert world.resolve(*args, "--upgrade").versions["torch"] == "2.8.0"
    assert (
        "for torch 2.5.1,"
        in world.resolve(*args, "--keep", "torch").data["remedies"][-1]["message"]
    )


def test_matrix_row_cannot_claim_to_be_installed(world):
    world.overlay.mkdir()
    row = '{name: torch, version: "2.8.0", source: installed, evidence: measured}'
    (world.overlay / "rows.yaml").write_text(f"schema: 1\nbuilds: [{row}]\n")
    ran = world.resolve(*T4, "--dry-run", "--matrix", world.overlay)
    assert (ran.status, "Only a lock" in ran.data["message"]) == (2, True)


@pytest.mark.usefixtures("extensions")
def test_only_what_no_index_has_is_left_unhashed(world):
    prefix = with_torch(world)
    prefix.put(write_wheel(world.root / "old", "private", "1.0", requires=["filelock"]))
    assert keep(world, prefix, "private").status == 0
    kept = json.loads((world.lock / "stack.json").read_text())["kept"]
    assert set(kept) == {"torch", "nvidia-cublas-cu12", "private"}
    assert (world.pins()["numpy"], world.pins()["filelock"]) == ("1.26.4", "3.0")


@pytest.mark.usefixtures("extensions")
def test_explain_says_that_replacing_the_kept_torch_unlocks_a_train(world):
    a100 = ("--driver", "580", "--gpu", "a100", "--source", "pypi")
    args = ("--keep", "torch", "--venv", with_torch(world).root, "--dry-run", "--explain")
    train = world.resolve(*a100, *args).data["explanation"][-1]
    after = world.gpustack(*train["remedies"][0]["args"], "--json")
    assert (train["train"], after.versions["torch"]) == ("fbgemm-gpu 1.4", "2.9.1")


@pytest.mark.slow
@pytest.mark.usefixtures("extensions")
def test_locked_dry_run_sees_what_is_kept(world):
    prefix = with_torch(world)
    args = (*T4, "--venv", prefix.root)
    assert world.resolve(*args, "--keep", "torch").status == 0
    args += ("--locked", "--dry-run")
    assert world.resolve(*args, "--keep", "torch").status == 0
    assert world.resolve(*args).status == 0
    assert "and now it is not kept" in world.resolve(*args, "torch").stderr
    prefix.put(torch_wheel(world.root / "newer", "2.8.1"))
    assert world.resolve(*args, "--keep", "torch").codes("conflicts") == ["lock-outdated"]

"""torch imports setuptools without requiring it, and before 2.2 needs its pkg_resources."""

import hashlib
import json
import shutil

import pytest

from resolver.runtime.checks.runner import check_environment
from tests.support import fake_stack, patients
from tests.support.binaries import NATIVE_TAG, fatbin, library, write_wheel
from tests.support.world import T4, torch_wheel

EXTENSION = {
    "torch/utils/cpp_extension.py": "import setuptools\nfrom pkg_resources import packaging"
}
METRICS = {"torchrec/metrics/metric_module.py": "import torchmetrics"}
SETUPTOOLS = {
    "69.5.1": {"setuptools/__init__.py": "", "pkg_resources/__init__.py": "packaging = None"},
    "70.3.0": {"setuptools/__init__.py": "", "pkg_resources/__init__.py": ""},
    "84.0.0": {"setuptools/__init__.py": ""},
}
ALONE = ("--without", "fbgemm-gpu")
SOUND = {"setuptools==69.5.1": SETUPTOOLS["69.5.1"], "torchmetrics==1": {"torchmetrics.py": ""}}
BROKEN_BYSTANDER = {
    "torchmetrics==1": {"torchmetrics.py": "import transformers"},
    "transformers==5": {"transformers.py": "raise RuntimeError('it needs a newer torch')"},
}


def publish_setuptools(world):
    for version, files in SETUPTOOLS.items():
        write_wheel(world.pypi, "setuptools", version, files)


@pytest.mark.parametrize(
    ("beside", "locked", "statuses", "causes"),
    [
        (SOUND, None, {"cpp-extension": "passed", "metrics": "passed"}, []),
        ({}, None, {}, []),
        (
            {"setuptools==70.3.0": SETUPTOOLS["70.3.0"]},
            None,
            {"cpp-extension": "failed"},
            ["release-mismatch"],
        ),
        (
            {"torchmetrics==0.11": {"torchmetrics.py": "import pkg_resources"}},
            None,
            {"metrics": "failed"},
            ["release-mismatch"],
        ),
        (BROKEN_BYSTANDER, {"torchmetrics": "1"}, {}, []),
        (BROKEN_BYSTANDER, {"transformers": "5"}, {"metrics": "failed"}, ["check-crashed"]),
    ],
    ids=["sound", "neither", "setuptools-70", "old-metrics", "bystander", "locked-bystander"],
)
def test_check_imports_the_modules_that_need_more(
    tmp_path, catalog, beside, locked, statuses, causes
):
    stack = {
        "torch==2.0.1": fake_stack.torch_files(cuda=None) | EXTENSION,
        "fbgemm-gpu-cpu==0.4.1": fake_stack.fbgemm_files(cuda=False),
        "torchrec==0.4.0": fake_stack.torchrec_files() | METRICS,
    }
    python = fake_stack.make_environment(tmp_path / "venv", stack | beside)
    verdict = check_environment(
        python, signatures=catalog.signatures, locked=locked, cpu_wanted=True
    )
    found = {check["name"]: check["status"] for check in verdict["checks"]}
    assert {name: found[name] for name in ("cpp-extension", "metrics") if name in found} == statuses
    assert [finding["code"] for finding in verdict["findings"]] == causes
    assert verdict["status"] == ("failed" if causes else "passed")


def test_every_torch_locks_setuptools_and_old_ones_limit_it(catalog):
    for build in catalog.builds:
        if build.name != "torch":
            continue
        limits = [line for trap in build.traps for line in trap.limits]
        assert ("setuptools!=70.*,<82" in limits) == (build.version.release < (2, 2)), build
        is_added = any("setuptools" in trap.imports for trap in build.traps)
        is_required = any(
            line.startswith("setuptools") and ";" not in line for line in build.requires
        )
        assert is_added or is_required or build.version.release >= (2, 11), build
        assert is_added or is_required or build.evidence == "declared", build


def test_setuptools_is_locked_where_an_index_has_it(world):
    world.add(torch_wheel(world.house))
    assert world.resolve(*T4, *ALONE).status == 0
    assert "setuptools" not in world.pins()
    publish_setuptools(world)
    assert world.resolve(*T4, *ALONE, UV_NO_CACHE="1").status == 0
    assert world.pins()["setuptools"] == "84.0.0"


@pytest.mark.slow
def test_faulty_lock_and_environment_are_named_and_mended(world):
    files = fake_stack.torch_files("2.0.1", "11.7") | EXTENSION
    files["torch/lib/libtorch.so"] = library(fatbin("sm_70"))
    world.add(write_wheel(world.house, "torch", "2.0.1", files, tag=NATIVE_TAG))
    publish_setuptools(world)
    world.plug_in()
    assert world.resolve(*ALONE).status == 0
    assert world.pins()["setuptools"] == "69.5.1"

    # Make it a lock from before the limit was known: no trap, and the newest setuptools.
    stack = json.loads((world.lock / "stack.json").read_text())
    stack["builds"][0].pop("traps")
    (world.lock / "stack.json").write_text(json.dumps(stack))
    old, new = (world.pypi / f"setuptools-{v}-py3-none-any.whl" for v in ("69.5.1", "84.0.0"))
    text = (world.lock / "requirements.txt").read_text()
    text = text.replace("69.5.1", "84.0.0").replace(digest_of(old), digest_of(new))
    (world.lock / "requirements.txt").write_text(text)

    doctor = world.gpustack("doctor", "--json", "--lock", world.lock, "--matrix", world.overlay)
    assert doctor.codes("findings") == ["release-mismatch"]
    for more in ([], ["--dry-run"]):
        assert world.resolve(*ALONE, "--locked", *more).codes("conflicts") == ["release-mismatch"]
    failed = world.install()
    assert failed.status == 1
    assert [each["code"] for each in failed.data["verify"]["findings"]] == ["release-mismatch"]

    mended = world.resolve(*ALONE, "--install", "--force")  # past the edits above
    assert mended.data["verify"]["status"] == "passed"
    assert world.pins()["setuptools"] == "69.5.1"


@pytest.mark.slow
def test_doctor_puts_an_older_setuptools_beside_an_old_torch(patient):
    publish_setuptools(patient.world)
    for pattern in ("fbgemm_gpu*", "torchrec*", "numpy*"):
        for folder in patient.site.glob(pattern):
            shutil.rmtree(folder)
    newest = patient.world.pypi / "setuptools-84.0.0-py3-none-any.whl"
    patient.put(patients.torch_wheel(patient.spare, "2.1.2"), newest)
    assert patient.findings() == [("release-mismatch", "setuptools")]
    assert patient.mend() == {"setuptools": "69.5.1"}


def digest_of(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()

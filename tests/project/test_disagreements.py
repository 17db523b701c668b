"""The generated page of where upstream's documents and its wheels disagree."""

import pytest
from msgspec.structs import replace
from packaging.version import Version

from resolver.catalog.files import MatrixFile
from resolver.model.catalog import Documented
from scripts.write_disagreements import PAGE, render, shipped_matrices


def test_page_is_current():
    assert PAGE.read_text() == render(shipped_matrices()), "Run scripts/write_disagreements.py"


@pytest.fixture
def rows(catalog):
    """The table's rows for a claim on fbgemm-gpu 1.3.0, which holds sm_70, sm_80 and sm_90a."""
    build = next(build for build in catalog.builds if build.key == "fbgemm-gpu==1.3.0")

    def make(fatbins=build.fatbins, version="1.3.0", targets="sm_70 sm_80 sm_90a", **more):
        claim = Documented(
            name=build.name, version=Version(version), targets=targets, references=("a",), **more
        )
        builds = (replace(build, fatbins=fatbins),)
        matrix = MatrixFile(schema=1, nvidia=catalog.nvidia, builds=builds, documented=(claim,))
        lines = render([matrix]).splitlines()
        return [line.split(" | ")[1:4] for line in lines if line.startswith(f"| {build} |")]

    return make


def test_true_claims_and_stated_exceptions_are_no_disagreement(rows):
    assert rows() == rows(targets="sm_70 sm_80 sm_90a sm_120a", not_on_pypi="sm_120a") == []


def test_claim_on_a_minor_release_covers_its_patches_and_no_other(rows):
    assert rows(version="1.3", targets="sm_80")
    assert rows(version="1.3.1", targets="sm_80") == []


@pytest.mark.parametrize(
    ("targets", "effect"),
    [
        ("sm_60 sm_70 sm_80 sm_90a", "No code for Pascal 6.0, Pascal 6.1"),
        ("sm_70 sm_75 sm_80 sm_90a", "None: another target serves those cards"),
        ("sm_80 sm_90a", "It also has code for Volta 7.0, Turing 7.5"),
    ],
)
def test_effect_is_judged_by_the_solvers_rules(rows, targets, effect):
    assert [row[2] for row in rows(targets=targets)] == [effect]


def test_target_in_a_few_fat_binaries_is_not_held(rows):
    ((_, measured, effect),) = rows({"sm_70 sm_80": 1, "sm_80": 9}, targets="sm_70 sm_80")
    assert "`sm_70` in only 1 of 10" in measured
    assert effect == "No code for Volta 7.0, Turing 7.5"


def test_cuda_and_pythons_are_compared(rows):
    pythons = tuple(Version(f"3.{minor}") for minor in range(10, 15))
    effects = [row[2] for row in rows(cuda=(Version("11.8"),), python=pythons)]
    assert effects == ["Another CUDA", "No wheel for Python 3.14", "It installs on Python 3.9"]

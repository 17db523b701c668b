"""A tiny project with a build backend of its own, which needs no download."""

BACKEND = """
import os, zipfile
def build_wheel(folder, config_settings=None, metadata_directory=None, editable=False):
    with zipfile.ZipFile(os.path.join(folder, "NAME-0.1-py3-none-any.whl"), "w") as wheel:
        code = ("NAME.pth", os.getcwd()) if editable else ("NAME.py", open("NAME.py").read())
        wheel.writestr(*code)
        about = "Metadata-Version: 2.1\\nName: NAME\\nVersion: 0.1\\n"
        wheel.writestr("NAME-0.1.dist-info/METADATA", about)
        wheel.writestr("NAME-0.1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr("NAME-0.1.dist-info/RECORD", "")
    return "NAME-0.1-py3-none-any.whl"
def build_editable(folder, config_settings=None, metadata_directory=None):
    return build_wheel(folder, editable=True)
"""


def write_project(folder, name):
    folder.mkdir(parents=True)
    (folder / "backend.py").write_text(BACKEND.replace("NAME", name))
    (folder / f"{name}.py").write_text("VALUE = 1\n")
    (folder / "pyproject.toml").write_text(
        f'[project]\nname = "{name}"\nversion = "0.1"\n'
        '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
    )

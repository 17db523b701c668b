"""Say what `gpustack bundle` made."""

from resolver.model import codec
from resolver.model.lock import Summary
from resolver.model.outcome import Bundled
from resolver.page import Page, shown_path, warning_lines, warnings
from resolver.runtime.installer.manifest import MANIFEST


def bundle_page(made: Bundled) -> Page:
    """Return the JSON and the text that describe a finished bundle."""
    data = {
        "status": "ok",
        "warnings": warnings(made.notices),
        "bundle": str(made.folder),
        "stack": codec.plain(Summary.of(made.stack)),
        "wheels": made.wheels,
        "size_bytes": made.size_bytes,
        "built": list(made.built),
        "needs": list(made.needs),
        "manifest_sha256": made.manifest_sha256,
    }
    megabytes = made.size_bytes / 10**6
    text = [f"Bundled {made.stack}: {made.wheels} wheels and uv, {megabytes:,.0f} MB"]
    if made.built:
        text.append(f"Built here from source: {', '.join(made.built)}")
    text.append("The target must have:")
    text += [f"  {need}" for need in made.needs]
    text.append(f"The SHA-256 of {MANIFEST} is {made.manifest_sha256}")
    script = shown_path(made.folder / "install.sh")
    text.append(f"Nothing has run yet. On the target: `sh {script}`")
    return Page(0, data, text, warning_lines(made.notices))

"""What `bundle` made."""

from resolver.model import codec
from resolver.model.lock import Summary
from resolver.model.outcome import Bundled
from resolver.page import Page, shown_path, warning_lines, warnings
from resolver.runtime.installer.manifest import MANIFEST


def bundle_page(made: Bundled) -> Page:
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
    text = [
        f"Bundled {made.stack}: {made.wheels} wheels and uv, {made.size_bytes / 10**6:,.0f} MB",
        *([f"Built here from source: {', '.join(made.built)}"] if made.built else []),
        "The target must have:",
        *(f"  {need}" for need in made.needs),
        f"The SHA-256 of {MANIFEST} is {made.manifest_sha256}",
        f"Nothing has run yet. On the target: `sh {shown_path(made.folder / 'install.sh')}`",
    ]
    return Page(0, data, text, warning_lines(made.notices))

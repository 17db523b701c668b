"""Where install.sh enters Python: find the lock and its facts, and start the install."""

from __future__ import annotations

import json
from pathlib import Path

from resolver.runtime.installer.main import main
from resolver.runtime.scratch import adopted


def launch(script: str, facts_file: str, *arguments: str) -> int:
    """Install the lock that `script` belongs to, and return the exit status."""
    facts = json.loads(Path(facts_file).read_text(encoding="utf-8"))
    with adopted(Path(facts_file).parent):
        return main(_lock_dir(Path(script)), facts, list(arguments))


def _lock_dir(script: Path) -> Path:
    """A link to the script alone is followed. A folder of links, as git-annex makes, is not."""
    beside = (script.parent / "stack.json").exists()
    return (script.parent if beside else script.resolve().parent).resolve()

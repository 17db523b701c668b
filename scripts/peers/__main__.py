"""Usage, from the top of the checkout: python -m scripts.peers"""

import sys
import tempfile
from pathlib import Path

from resolver import paths
from resolver.catalog.load import load_catalog
from resolver.runtime.errors import GpustackError

from . import page
from .hosts import HOSTS, write_programs
from .index import serve
from .offline import leave_network
from .tools import PEERS, STACK, TORCH, Bench, install_peers


def compare(folder: Path) -> str:
    peers = install_peers()
    leave_network()
    catalog = load_catalog(own=False)
    rows = []
    with serve(catalog.builds, folder) as index:
        for host in HOSTS:
            print(host, file=sys.stderr)
            bench = Bench(host, write_programs(host, folder / host.pci_id), peers, index)
            torch, stack = (
                {tool: bench.try_tool(tool, names) for tool in (*PEERS, "gpustack")}
                for names in (TORCH, STACK)
            )
            rows.append(page.Row(str(host), torch, stack))
    return page.rewrite(page.PAGE.read_text(), page.parts(rows, page.setting(catalog.listed)))


if __name__ == "__main__":
    try:
        with tempfile.TemporaryDirectory() as scratch:
            paths.write_whole(page.PAGE, compare(Path(scratch)).encode())
    except GpustackError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(3)

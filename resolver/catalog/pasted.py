"""The matrices that only the reading of a report needs, so that no other command pays for them."""

import yaml
from msgspec.structs import replace

from resolver import paths
from resolver.catalog.files import parse_matrix
from resolver.catalog.join import symbol_facts
from resolver.catalog.load import read_files
from resolver.model import codec
from resolver.model.catalog import Catalog
from resolver.model.pasted import ErrorSignatures


def load_lore(catalog: Catalog) -> ErrorSignatures:
    data = (paths.matrices_dir() / "pasted/reports.yaml").read_bytes()
    lore = codec.convert(
        yaml.load(data, getattr(yaml, "CSafeLoader", yaml.SafeLoader)), ErrorSignatures
    )
    shared = {row["id"]: row["pattern"] for row in catalog.signatures if "id" in row}
    errors = (
        replace(
            row, patterns=(*(shared[name] for name in row.shared), *filter(None, [row.pattern]))
        )
        for row in lore.errors
    )
    return replace(lore, errors=tuple(errors))


def builds_lacking(symbol: str) -> set[str]:
    """The keys of the torch builds that are known to lack a C++ symbol."""
    contents = read_files((), own=True)
    files = [parse_matrix(data, path) for path, data in contents if symbol.encode() in data]
    return symbol_facts(files).lackers[symbol]

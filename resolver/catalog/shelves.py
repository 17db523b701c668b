"""Builds that few requests need are kept encoded, so that the others do not pay to load them."""

from collections import defaultdict
from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from resolver.model import codec
from resolver.model.build import Build
from resolver.model.catalog import Catalog

ROCM = "+rocm"  # every other shelf is named for its companion


def shelved(catalog: Catalog) -> Catalog:
    shelves = defaultdict(list)
    for build in catalog.builds:
        for_rocm = (build.version.local or "").startswith("rocm") and build.source == "pytorch"
        shelves[build.name if build.companion else ROCM if for_rocm else ""].append(build)
    usual = tuple(shelves.pop("", ()))
    encode = msgspec.msgpack.Encoder(enc_hook=codec.to_text).encode
    return replace(catalog, builds=usual, shelves={k: encode(v) for k, v in shelves.items()})


def widened(catalog: Catalog, names: Iterable[str]) -> Catalog:
    """With the builds of these shelves among its `builds`."""
    shelves, builds = dict(catalog.shelves), catalog.builds
    for name in sorted(shelves.keys() & set(names)):
        builds += msgspec.msgpack.decode(
            shelves.pop(name), type=tuple[Build, ...], dec_hook=codec.from_text
        )
    return replace(catalog, builds=builds, shelves=shelves)

"""Rows for nightlies, from the file names that the nightly index lists."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace
from packaging.version import Version

from resolver.model.build import Build, day_of, is_of_variant, minor_of, tag_of, toolkit_of
from resolver.model.catalog import Catalog

# A version, and the names of its files.
Files = Iterable[tuple[Version, str]]


def variants_to_ask(catalog: Catalog) -> list[str]:
    """The index's root mixes variants and has lost some, so each is asked for by name."""
    builds = [build for build in catalog.builds if build.source == "pytorch"]
    variants = sorted({str(build.version.local) for build in builds if build.role == "torch"})
    for name, form in (("cuda", "cu{}{}"), ("rocm", "rocm{}.{}")):
        if newest := max((kit.major for b in builds if (kit := getattr(b, name))), default=None):
            variants += [form.format(n, minor) for n in (newest, newest + 1) for minor in range(10)]
    return list(dict.fromkeys(variants))


def nightly_builds(variant: str, pages: Mapping[str, Files]) -> Iterator[Build]:
    """Each is taken to be made for the torch and the fbgemm-gpu of its own day."""
    tags: defaultdict[tuple[str, Version], set[str]] = defaultdict(set)
    for name, files in pages.items():
        for version, filename in files:
            if is_of_variant(version, variant) and day_of(version):
                tags[name, version].add(tag_of(filename))
    torches = {day_of(v): minor_of(v) for name, v in sorted(tags) if name == "torch"}
    for (name, version), listed in tags.items():
        pure, day = name == "torchrec", day_of(version)
        cuda, rocm = (None, None) if pure else toolkit_of(variant)
        build = Build(
            name=name,
            version=version,
            source="pytorch",
            evidence="declared",
            references=(f"The nightly index's listing for {variant}",),
            nightly=day,
            pure=pure,
            cuda=cuda,
            rocm=rocm,
            for_torch=None if name == "torch" else torches.get(day),
            declared_tags=tuple(sorted(listed)),
        )
        yield build
        # A companion requires one exact torch, which on some days is that of the day before.
        if day and build.companion and version.is_devrelease:
            eve = day - datetime.timedelta(days=1)
            yield replace(build, nightly=eve, for_torch=torches.get(eve))

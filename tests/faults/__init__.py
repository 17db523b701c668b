"""A seeded fault harness: `python -m tests.faults --help`, and docs/internals/faults.md."""

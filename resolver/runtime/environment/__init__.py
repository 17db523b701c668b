"""Read what an existing environment holds, and where it is."""

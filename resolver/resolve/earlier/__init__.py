"""Keep what was asked for before: find a lock's request, add to it, and record it."""

"""Measure gpustack's speed, as ratios to peers that run in turns with it."""

"""Run real kernels in an environment, and name the cause of a failure."""

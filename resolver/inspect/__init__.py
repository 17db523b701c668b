"""`gpustack inspect`: say what a wheel or a library holds, and where it runs."""

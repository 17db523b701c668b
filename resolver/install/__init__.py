"""`gpustack install` and `gpustack rollback`."""

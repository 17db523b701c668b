"""`gpustack resolve` and `gpustack remove`. Start reading at `run.py`."""

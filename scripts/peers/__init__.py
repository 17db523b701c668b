"""Set gpustack's picks beside those of uv, light-the-torch and torchruntime."""

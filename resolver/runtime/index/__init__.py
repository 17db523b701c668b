"""What gpustack and install.sh both know of indexes, and of the settings of pip and uv."""

"""The one installer, which both gpustack and install.sh run. Start reading at `start.py`."""

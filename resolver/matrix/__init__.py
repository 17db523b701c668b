"""`gpustack matrix`: show, check and extend the matrices."""

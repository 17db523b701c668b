"""The code that also runs where there is no gpustack. It keeps to the library of Python 3.7."""

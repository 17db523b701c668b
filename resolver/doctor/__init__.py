"""`gpustack doctor`: name what is wrong with a stack, and what would fix it.

There are three kinds of input, each with a `run.py` to start reading at: an environment
(`installed`), a lock (`locks`) and a pasted bug report (`pasted`). All three apply the solver's
rules through `judge`, look for a working stack through `cure`, and return a `Diagnosis`, which
`wording` and `markdown` print. Only `fix` changes anything.
"""

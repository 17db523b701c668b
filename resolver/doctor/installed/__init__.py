"""The doctor for an environment. It reads files, and imports nothing from there.

`run.examine` tells the whole: `environment` lists the packages, `findings` applies every check to
them, and `plan` works out the smallest change that would fix what was found.
"""

"""Write a lock in the formats of other tools.

`run.py` lists the formats. Each is one function from an `ExportedLock` to an `Exported`.
"""

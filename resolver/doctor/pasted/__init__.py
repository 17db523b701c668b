"""Diagnose a pasted report: read its facts, and from those find the cause of its error.

`run.diagnose_bytes` tells the whole of it.
"""

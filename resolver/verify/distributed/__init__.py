"""The check across the ranks of a job that torchrun has started.

The ranks report to a hub over a socket of their own, and not through torch, which is what may be
broken. Each is checked alone; if all pass they run collectives together; the hub judges the whole.
Start reading at `rank.verify_rank`, and then at `hub.Hub`.
"""

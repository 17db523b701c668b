"""Change an environment and its lock as one step, which survives a kill and can be taken back."""

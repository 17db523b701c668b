"""Compile an extension of torch for the cards of some hosts. Start reading at `run.build`."""

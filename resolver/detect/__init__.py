"""Find the hosts to solve for: read from this machine, or described by options and files.

`describe.describe_hosts` joins the sources, and `local.detect_host` reads this machine.
"""

"""Parts of patterns for the secrets that a pasted log or a report may hold."""

TOKEN_START = r"(?:gh[pousr]_|github_pat_|glpat-|pypi-|xox[a-z]-|sk-)"
# Of a variable, an option or a key.
SECRET_NAME = r"(?:token|secret|passw(?:or)?d|credentials?|(?:api|access|private|secret)[_-]?key)"

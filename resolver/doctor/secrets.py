"""Parts of regular expressions for the secrets that a pasted log or a report may hold."""

# The prefixes by which well-known services mark their access tokens.
TOKEN_START = r"(?:gh[pousr]_|github_pat_|glpat-|pypi-|xox[a-z]-|sk-)"
# The name of a variable, an option or a key whose value is a secret.
SECRET_NAME = r"(?:token|secret|passw(?:or)?d|credentials?|(?:api|access|private|secret)[_-]?key)"

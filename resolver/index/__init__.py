"""Talk to package indexes, with the settings of the user's pip and uv."""

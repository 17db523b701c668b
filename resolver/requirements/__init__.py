"""Read what the user asks for: arguments, requirements files and projects."""

"""Install a lock into a new environment, or into one that exists."""

"""Live editing: hot-reload plans, and state across a domain reload."""

"""All inspection of C#: scripts and template expressions."""

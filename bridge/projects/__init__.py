"""All file access of a build: project discovery, the cache, writing and watching."""

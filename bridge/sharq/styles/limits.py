"""Limits on the styles of one file. Each is far above typical use, and is listed in docs/styles.md."""

MAX_NESTING_DEPTH = 32
"""Applies to rules, and to functions in a value. It bounds every recursion in this package."""

MAX_STATEMENT_LENGTH = 16_384
"""Applies to a declaration or a selector list. It also bounds the size of a cache entry."""

MAX_NESTED_SELECTORS = 10_000
MAX_NESTED_SELECTOR_LENGTH = 500_000
"""Nested selector lists expand exponentially, so a few lines could otherwise allocate gigabytes."""

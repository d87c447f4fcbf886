"""Maps each offset in C# text to the `#if` condition that encloses it."""

import re
from bisect import bisect

_CONDITIONAL = re.compile(r"^[ \t]*+#[ \t]*+(if|elif|else|endif)\b([^\n/]*+)", re.MULTILINE)
_MAX_LENGTH = 1_000


class PreprocessorConditions:
    def __init__(self, text: str) -> None:
        """`text` has its comments and literals masked."""
        self._starts: list[int] = []
        self._conditions = [""]
        # For each open `#if`: the enclosing condition, and the prefix of its next branch's condition.
        chains: list[tuple[str, str]] = []
        for line in _CONDITIONAL.finditer(text) if "#" in text else ():
            current = self._conditions[-1]
            if line[1] == "if":
                chains.append((current, current and f"{current} && "))
            elif not chains:
                continue
            outer, branch_prefix = chains.pop()
            test = f"({line[2].strip() or 'true'})"
            if line[1] != "endif":
                # Drop a prefix of `_MAX_LENGTH` or more, so that memory use stays linear.
                branch_prefix = branch_prefix if len(branch_prefix) < _MAX_LENGTH else ""
                chains.append((outer, f"{branch_prefix}!{test} && "))
            self._starts.append(line.start())
            self._conditions.append(outer if line[1] == "endif" else branch_prefix + test)

    @property
    def has_conditionals(self) -> bool:
        return bool(self._starts)

    def get_condition(self, offset: int) -> str:
        """Return the condition at `offset`, or "" outside every `#if`."""
        return self._conditions[bisect(self._starts, offset)]

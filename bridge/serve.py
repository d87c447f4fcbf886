"""The entry point of the child process: one request per line of stdin, and one reply per line of stdout."""

import os
import sys

from bridge.host import handle


def main() -> None:
    """Handle requests until stdin closes, which happens whenever the editor process exits."""
    with open(os.dup(sys.stdout.fileno()), "w", encoding="utf-8", newline="\n") as reply_stream:
        # Redirect the output of libraries, which the editor would parse as a reply.
        sys.stdout = sys.stderr
        for line in sys.stdin.buffer:
            if request := line.decode("utf-8-sig", "replace").strip():
                print(handle(request), file=reply_stream, flush=True)

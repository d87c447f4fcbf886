"""`uibridge watch`"""

import argparse
import time

from bridge.commands.projects import add_project_arguments, build_once, format_changes, open_session, print_result
from bridge.projects.results import BuildRequest

_POLL_SECONDS = 0.005
# On Windows, Ctrl+C cannot interrupt a wait that has no timeout.
_IDLE_SECONDS = 0.5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_project_arguments(parser)


def run_command(arguments: argparse.Namespace) -> int:
    session = open_session(arguments.path)
    request = BuildRequest(preview=arguments.preview)
    try:
        # The first build runs before the watcher's threads exist, so that it may fork. The second closes the gap.
        first = build_once(session, request)
        session.project.load_compiler()
        first.diagnostics += session.start_watching().diagnostics
        second = session.build_outputs(request)
        print_result(
            session.project, first, f"{format_changes(first)}. Watching for saves (Ctrl+C stops)", arguments.json
        )
        result = second if second.written or second.diagnostics != first.diagnostics else None
        while session.watcher:
            if result and (result.compiled or result.written or result.deleted or result.diagnostics):
                print_result(
                    session.project, result, f"{time.strftime('%H:%M:%S')} {format_changes(result)}", arguments.json
                )
            if session.watcher.has_changes.wait(_IDLE_SECONDS):
                time.sleep(_POLL_SECONDS)
            result = session.poll_watcher(request)
    except KeyboardInterrupt:
        pass
    finally:
        session.stop_watching()
    return 0

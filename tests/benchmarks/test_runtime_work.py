"""The counts of the runtime benchmark, which do not depend on the machine."""

from benchmarks.runtime_work import ROWS, count_work


def test_a_row_change_updates_only_that_row_and_idle_frames_do_not_allocate():
    build, *changes, mutation, idle = count_work(samples=3)
    one_row = [count // ROWS for count in build[1:4]]
    assert min(one_row) > 0
    for change in changes:
        assert all(count <= limit for count, limit in zip(change[1:5], [*one_row, 1], strict=True)), change
        assert any(change[1:5]), change
    # `Mutate` does not identify the changed item, so every row's bindings run. No row is rebuilt.
    assert (mutation.elements_added_or_removed, mutation.elements_moved) == (0, 0)
    assert build.bytes_allocated > 0
    assert idle[1:6] == (0, 0, 0, 0, 0)

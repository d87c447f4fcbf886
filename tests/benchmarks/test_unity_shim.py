from benchmarks.unity_shim import measure


def test_every_row_is_measured():
    rows = measure(5, seed=1, reloads=1, saves=3)
    assert len({row.case for row in rows}) == 9
    assert all(row.value > 0 for row in rows if "growth" not in row.case)

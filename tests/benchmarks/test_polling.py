from benchmarks.polling import measure_cost


def test_an_idle_frame_allocates_nothing_and_one_change_writes_one_label():
    cost = measure_cost(sample_count=3)
    assert (cost.frame_bytes, cost.text_write_count) == (0, 1)

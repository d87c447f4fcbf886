from tests.sharq.styles.fuzzing import check_seed


def test_random_input_is_rejected_or_compiles_to_flat_valid_uss():
    accepted_count = sum(bool(check_seed(seed)) for seed in range(3000))
    assert 600 < accepted_count < 2400

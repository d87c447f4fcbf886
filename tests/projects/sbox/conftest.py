import pytest

from tests.support.sbox.projects import create_project


@pytest.fixture
def project(tmp_path):
    return create_project(tmp_path / "Game")

import pytest

from tests.lsp.client import Client
from tests.lsp.project import write_project


@pytest.fixture(scope="session")
def client():
    with Client() as lsp_client:
        yield lsp_client


@pytest.fixture(scope="session")
def sources(tmp_path_factory):
    """The source directory of a project that tests do not change."""
    return write_project(tmp_path_factory.mktemp("lsp") / "My Game é")


@pytest.fixture
def page(client, sources):
    """A buffer for a component of that project."""
    buffer = client.open_document(sources / "Page.sharq", "")
    yield buffer
    buffer.close_document()

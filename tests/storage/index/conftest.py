import pytest

from storage.index import Index


@pytest.fixture
async def index(tmp_path):
    index = await Index.open(tmp_path / "index.db")
    yield index
    await index.close()

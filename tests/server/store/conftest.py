import pytest

from sigil_server.store import Purpose, open_store


@pytest.fixture
async def opened():
    """`await opened(db)` gives a store, which is closed after the test."""
    stores = []

    async def open_one(db, purpose=Purpose.CREATE):
        stores.append(await open_store(str(db), purpose))
        return stores[-1]

    yield open_one
    for store in stores:
        await store.close()

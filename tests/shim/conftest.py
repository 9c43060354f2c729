import io
import urllib.request
import zipfile

import pytest

from tests.shim.proxy import Proxy
from tests.shim.shared_server import server

__all__ = ["server"]


@pytest.fixture
async def proxy(campaign):
    async with Proxy(campaign) as running:
        yield running


@pytest.fixture
def download(server):
    """`download(path)` gives the bytes that the running server serves there."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def get(path):
        with opener.open(server.url + path.removeprefix(server.url)) as response:
            return response.read()

    return get


@pytest.fixture
def unpack(download, tmp_path):
    """`unpack(path)` gives a folder with the contents of the zip that the server serves there."""

    def into_folder(path):
        folder = tmp_path / "unpacked"
        zipfile.ZipFile(io.BytesIO(download(path))).extractall(folder)
        return folder

    return into_folder

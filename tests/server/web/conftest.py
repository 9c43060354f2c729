import asyncio
import http.client

import pytest


@pytest.fixture
def get(casino):
    """`await get(path, **headers)` sends the path just as it is, and gives the whole response."""

    def request(method, path, headers):
        connection = http.client.HTTPConnection("127.0.0.1", casino.port, timeout=20)
        try:
            connection.request(method, path, headers=headers)
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    return lambda path, method="GET", **headers: asyncio.to_thread(request, method, path, headers)

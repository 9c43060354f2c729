"""An HTTP reply as bytes. A connection carries one, and then closes."""

from collections.abc import AsyncIterator

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from sigil_server.web.routes import Reply

_ALWAYS = {
    "Connection": "close",
    "Cache-Control": "no-cache",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


async def serialise(request: Request, reply: Reply) -> AsyncIterator[bytes]:
    headers = Headers({"Content-Type": reply.content_type, **_ALWAYS, **reply.headers})
    # With chunks, a client can tell a whole stream from one that was cut short.
    chunked = not isinstance(reply.body, bytes) and request.protocol != "HTTP/1.0"
    if isinstance(reply.body, bytes):
        headers["Content-Length"] = str(len(reply.body))
    elif chunked:
        headers["Transfer-Encoding"] = "chunked"
    yield Response(reply.status.value, reply.status.phrase, headers).serialize()
    if request.method == "HEAD":
        return
    if isinstance(reply.body, bytes):
        yield reply.body
        return
    async for piece in reply.body:
        yield b"%x\r\n%b\r\n" % (len(piece), piece) if chunked else piece
    if chunked:
        yield b"0\r\n\r\n"

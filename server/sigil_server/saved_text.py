"""Reads text as editors and Windows save it: UTF-8 or UTF-16, with any mark and line ending."""

import codecs
import io


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """What is no UTF-8 was most likely saved in Windows' own code page."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows-1252", _as_windows_1252)


def open_saved_text(source: io.BufferedReader) -> io.TextIOWrapper:
    start = source.peek(2)[:2]
    if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        encoding = "utf-16"
    elif b"\0" in start:
        encoding = "utf-16-be" if start[0] == 0 else "utf-16-le"
    else:
        return io.TextIOWrapper(source, "utf-8-sig", "windows-1252")
    return io.TextIOWrapper(source, encoding, "replace")

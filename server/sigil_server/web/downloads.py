"""The Foundry module and the Roll20 extension, packed from the shim's files as they are."""

import io
import json
import zipfile
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from importlib.resources.abc import Traversable

_SHIM = files("sigil_shim")
_SHIPPED = (".js", ".css", ".html", ".png")


def foundry_manifest(origin: str) -> bytes:
    """`module.json`, which sends Foundry back to `origin` for the zip and for updates."""
    return _manifest(
        _SHIM / "foundry" / "module.json",
        manifest=f"{origin}/foundry/module.json",
        download=f"{origin}/foundry/module.zip",
    )


def foundry_zip(origin: str) -> bytes:
    return _pack("foundry", "module.json", foundry_manifest(origin))


@cache
def roll20_zip() -> bytes:
    return _pack("roll20", "manifest.json", _manifest(_SHIM / "roll20" / "manifest.json"))


def _manifest(template: Traversable, **fields: str) -> bytes:
    manifest = json.loads(template.read_bytes()) | {"version": version("sigil-casino")} | fields
    return json.dumps(manifest, indent=2).encode()


def _pack(host: str, manifest_name: str, manifest: bytes) -> bytes:
    buffer = io.BytesIO(_code(host))
    with zipfile.ZipFile(buffer, "a") as archive:
        _add(archive, manifest_name, manifest)
    return buffer.getvalue()


@cache
def _code(host: str) -> bytes:
    """A zip of a host's folder beside the core's, as in the source, so that imports hold."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for folder in ("core", host):
            for name, file in walk(_SHIM / folder, folder):
                if name.endswith(_SHIPPED):
                    _add(archive, name, file.read_bytes())
    return buffer.getvalue()


def walk(folder: Traversable, path: str) -> Iterator[tuple[str, Traversable]]:
    """Every file below a folder, in order of name, each with its place under `path`."""
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from walk(entry, f"{path}/{entry.name}")
        else:
            yield f"{path}/{entry.name}", entry


def _add(archive: zipfile.ZipFile, name: str, content: bytes) -> None:
    entry = zipfile.ZipInfo(name)  # With no date, so that the same files give the same zip.
    entry.external_attr = 0o100644 << 16
    archive.writestr(entry, content, zipfile.ZIP_DEFLATED)

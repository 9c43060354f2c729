import io
import json
import posixpath
import re
import zipfile
from importlib.metadata import version

IMPORT = re.compile(r'^(?:import|export) [^;]*? from "(.+?)";', re.MULTILINE)


def assert_complete(archive, named_files):
    wanted = set(named_files)
    for name in archive.namelist():
        if name.endswith(".js"):
            for target in IMPORT.findall(archive.read(name).decode()):
                wanted.add(posixpath.normpath(posixpath.join(posixpath.dirname(name), target)))
    assert "core/casino.js" in wanted
    assert wanted <= set(archive.namelist())
    assert not [name for name in archive.namelist() if name.endswith((".py", ".ts"))]


async def test_foundrys_installer_can_follow_the_manifest(server, download):
    manifest = json.loads(download("/foundry/module.json"))
    assert manifest["manifest"] == f"{server.url}/foundry/module.json"
    assert manifest["version"] == version("sigil-casino")
    assert manifest["socket"] is True
    archive = zipfile.ZipFile(io.BytesIO(download(manifest["download"])))
    assert json.loads(archive.read("module.json")) == manifest
    assert_complete(archive, manifest["esmodules"] + manifest["styles"])


async def test_the_extension_is_whole_and_asks_for_little(download):
    archive = zipfile.ZipFile(io.BytesIO(download("/roll20/extension.zip")))
    manifest = json.loads(archive.read("manifest.json"))
    assert (manifest["manifest_version"], manifest["permissions"]) == (3, ["storage"])
    assert_complete(archive, [manifest["background"]["service_worker"], manifest["options_page"]])

import shutil
import subprocess

import pytest

from tests.support.programs import ROOT, need_node, need_node_package


@pytest.fixture
def node():
    need_node_package("json-schema-to-typescript")

    def run(folder, *arguments):
        return subprocess.run([need_node(), *arguments], cwd=folder, capture_output=True, text=True)

    return run


def test_the_types_are_those_of_the_schema(node):
    done = node(ROOT, "clients/js-shim/generate-types.js", "--check")
    assert done.returncode == 0, done.stderr


def test_a_protocol_change_that_breaks_the_core_is_caught(node, tmp_path):
    shutil.copytree(ROOT / "clients/js-shim", tmp_path / "clients/js-shim")
    for name in ("package.json", "tsconfig.json"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    (tmp_path / "protocol").mkdir()
    schema = (ROOT / "protocol/schema.json").read_text()
    (tmp_path / "protocol/schema.json").write_text(schema.replace('"resumed"', '"continued"'))

    stale = node(tmp_path, "clients/js-shim/generate-types.js", "--check")
    assert stale.returncode == 1
    assert "npm run protocol" in stale.stderr

    node(tmp_path, "clients/js-shim/generate-types.js")
    checked = node(tmp_path, need_node_package("typescript") / "bin/tsc")
    assert "Property 'resumed' does not exist" in checked.stdout

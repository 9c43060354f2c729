"""`python -m tests.faults.fuzz chat|frames FOLDER [libFuzzer's options]`. It needs atheris.

FOLDER gathers the corpus. The run goes on past a failure, and leaves the first input of each kind
there, in a file named finding-*.
"""

import importlib
import sys
import traceback
import zlib
from pathlib import Path

import atheris


def main(name, folder, *options):
    with atheris.instrument_imports(include=["sigil_engine", "sigil_server", "websockets"]):
        target = importlib.import_module(f"tests.faults.fuzz.{name}")
    corpus, words = Path(folder, "corpus"), Path(folder, "words")
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(target.SEEDS):
        (corpus / f"seed-{number}").write_bytes(seed)
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in target.WORDS)
    words.write_text("".join(f'"{word}"\n' for word in escaped))

    def try_input(data):
        try:
            target.try_input(data)
        except Exception as error:
            place = traceback.extract_tb((error.__cause__ or error).__traceback__)[-1]
            kind = zlib.crc32(f"{place} {str(error)[-40:]}".encode())
            finding = Path(folder, f"finding-{kind:08x}")
            if not finding.exists():
                finding.write_bytes(data)
                print(f"FINDING {finding}: {data!r}", traceback.format_exc(), file=sys.stderr)

    own = [f"-dict={words}", f"-artifact_prefix={folder}/", "-timeout=60"]
    atheris.Setup([sys.argv[0], str(corpus), *own, *options], try_input)
    atheris.Fuzz()


main(*sys.argv[1:])

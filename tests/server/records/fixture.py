"""The version 1 database, and what was noted about it when it was made."""

import json
import shutil
from pathlib import Path

FOLDER = Path(__file__).parent / "version1"
DATABASE = FOLDER / "casino.db"
EXPORT = FOLDER / "export.jsonl"
NOTES = FOLDER / "notes.json"


def copy_database(folder):
    return Path(shutil.copy(DATABASE, folder))


def notes():
    return json.loads(NOTES.read_text("utf-8"))


def messages(export=None):
    return [json.loads(line) for line in (export or EXPORT.read_bytes()).splitlines()]

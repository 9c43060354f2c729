"""Prints the protocol's JSON Schema: `python -m sigil_protocol.schema`."""

import json

import msgspec

from sigil_protocol.catalogue import Catalogue
from sigil_protocol.messages import ClientMessage, ServerMessage


def json_schema() -> str:
    (client, server, _), definitions = msgspec.json.schema_components(
        [ClientMessage, ServerMessage, Catalogue]
    )
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Sigil Casino protocol, version 1",
        "anyOf": [{"$ref": "#/$defs/ClientMessage"}, {"$ref": "#/$defs/ServerMessage"}],
        "$defs": {"ClientMessage": client, "ServerMessage": server, **definitions},
    }
    # Python keeps a docstring's indentation before 3.13 and drops it since.
    for definition in definitions.values():
        if "description" in definition:
            definition["description"] = " ".join(definition["description"].split())
    return json.dumps(schema, indent=1) + "\n"


if __name__ == "__main__":
    print(json_schema(), end="")

"""Writes static/js/protocol.d.ts: the types of what the page sends and hears."""

import json
import shutil
import subprocess
from pathlib import Path

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypedDict

from app.game.refusal import Code
from app.room.protocol.messages import ServerEvents
from app.room.protocol.permissions import BY_EVENT

ROOT = Path(__file__).resolve().parents[1]
TARGET = ROOT / "static/js/protocol.d.ts"
BANNER = "// scripts/generate_types.py writes this from the server's types. Do not edit it."


class Plain(GenerateJsonSchema):
    def field_title_should_be_set(self, schema) -> bool:
        """A title would become a named type of its own, for every field."""
        return False


def schema_of(server_type, mode):
    return TypeAdapter(server_type).json_schema(mode=mode, schema_generator=Plain)


def client_events():
    """Gives each event's fields in place, as their names would clash with the server's events."""
    events = {event: schema_of(command, "validation") for event, command in BY_EVENT.items()}
    events["configure"] = {"tsType": "Partial<Settings>"}
    for schema in events.values():
        schema.pop("title", None)
    return {"type": "object", "properties": events, "required": list(events)}


def generate() -> str:
    protocol = schema_of(TypedDict("Protocol", {"hears": ServerEvents}), "serialization")
    protocol["$defs"]["ClientEvents"] = client_events()
    protocol["$defs"]["Refusal"] = schema_of(Code, "serialization")
    for field, name in (("sends", "ClientEvents"), ("refusal", "Refusal")):
        protocol["properties"][field] = {"$ref": f"#/$defs/{name}"}
        protocol["required"].append(field)
    json2ts = shutil.which("json2ts", path=ROOT / "node_modules/.bin")
    command = [json2ts, "--no-additionalProperties", "--bannerComment", BANNER]
    return subprocess.check_output(command, input=json.dumps(protocol), encoding="utf-8")


if __name__ == "__main__":
    TARGET.write_text(generate(), encoding="utf-8", newline="\n")

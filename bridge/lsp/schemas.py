"""Generates the JSON Schemas of users' files. `python -m bridge.lsp.schemas DIRECTORY` writes them."""

import json
import sys
from pathlib import Path

from bridge.projects.unity.settings import CONFIG_KEYS, CONFIG_NAME, DESCRIPTOR_KEYS, DESCRIPTOR_NAME
from bridge.schema.keys import create_settings_schema
from bridge.sui.parse.schema import create_json_schema


def generate_schema_files() -> dict[str, str]:
    """Return each file's text by its name."""
    schemas = {
        "sus.config": create_settings_schema(CONFIG_NAME, CONFIG_KEYS),
        "sharq.gen": create_settings_schema(DESCRIPTOR_NAME, DESCRIPTOR_KEYS),
        "sui": create_json_schema(),
    }
    return {f"{name}.schema.json": json.dumps(schema, indent=2) + "\n" for name, schema in schemas.items()}


if __name__ == "__main__":
    for name, text in generate_schema_files().items():
        Path(sys.argv[1], name).write_bytes(text.encode())

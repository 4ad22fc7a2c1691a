"""The files in the repository that follow from the code. `scripts/generate` writes them."""

import json
from pathlib import Path

from linkboy.api.graphql.schema import Schema
from linkboy.api.json_schemas import Json, file_schemas
from linkboy.api.openapi import openapi
from linkboy.api.operations import OPERATIONS
from linkboy.api.reference import codes_page, procedures_page


def files() -> dict[str, str]:
    document = openapi()
    return {
        "openapi/openapi.json": _pretty(document),
        "schema/schema.graphql": f"{Schema(OPERATIONS.values())}\n",
        **{f"schema/{name}.schema.json": _pretty(each) for name, each in file_schemas().items()},
        "docs/procedures.md": procedures_page(document),
        "docs/problems.md": codes_page(),
    }


def _pretty(document: Json) -> str:
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    for name, text in files().items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(text.encode())

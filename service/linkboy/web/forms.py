"""What the pages need to build a form for any procedure."""

from functools import cache

from pydantic.alias_generators import to_camel

from linkboy.api.json_schemas import input_components
from linkboy.api.operation import encode
from linkboy.game.catalog import PROCEDURES


@cache
def forms() -> bytes:
    procedures = {
        each.name: {
            "topic": each.topic,
            "doc": each.doc,
            "input": each.input.__name__,
            "refereeFields": sorted(map(to_camel, each.referee_fields)),
        }
        for each in PROCEDURES.values()
    }
    schemas = input_components(each.input for each in PROCEDURES.values())
    return encode({"procedures": procedures, "schemas": schemas})

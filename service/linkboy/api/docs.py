"""The interactive docs: Swagger UI for REST, and GraphiQL."""

import json
from functools import cache
from importlib.resources import files

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from strawberry.http.ides import get_graphql_ide_html

from linkboy.api.graphql.examples import all_examples
from linkboy.api.graphql.schema import Schema
from linkboy.api.openapi import openapi
from linkboy.api.operation import encode

_FIRST_QUERY = "parameters.q || EXAMPLE_QUERY"


def routes() -> list[BaseRoute]:
    page = (files("linkboy.api") / "docs.html").read_bytes()
    return [
        Route("/openapi.json", _openapi),
        Route("/docs", lambda _: HTMLResponse(page)),
        Mount("/docs/assets", StaticFiles(packages=[("swagger_ui", "static")])),
    ]


def _openapi(_: Request) -> Response:
    return Response(_openapi_json(), media_type="application/json")


@cache
def _openapi_json() -> bytes:
    return encode(openapi())


def graphiql(schema: Schema) -> Response:
    """Strawberry's own page, opening on our examples."""
    examples = json.dumps(all_examples(schema.fields.values())).replace("<", "\\u003c")
    return HTMLResponse(get_graphql_ide_html().replace(_FIRST_QUERY, f"parameters.q || {examples}"))

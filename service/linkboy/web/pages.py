"""The pages' routes. Nothing of a game is in them: a page asks the API with its own token."""

import asyncio
import mimetypes
from importlib.resources import files
from typing import Any

import segno
from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from linkboy import rulesets
from linkboy.api.access import Gate, Sender
from linkboy.api.http import problem_response, read_body
from linkboy.api.operation import Service
from linkboy.api.problems import Rejected
from linkboy.web.forms import forms
from linkboy.web.network import lan_hosts

LINK_BYTES = 512
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'"
)
# After an upgrade, no browser may mix old modules with new ones.
HEADERS = {"cache-control": "no-cache", "x-content-type-options": "nosniff"}

# Windows' registry can say text/plain, which a browser will not run as a module.
mimetypes.add_type("text/javascript", ".js")

_templates = Environment(
    loader=PackageLoader("linkboy.web"), autoescape=True, undefined=StrictUndefined
)


class _Assets(StaticFiles):
    def file_response(self, *arguments: Any, **options: Any) -> Response:
        response = super().file_response(*arguments, **options)
        response.headers.update(HEADERS)
        return response


def _page(template: str, policy: str = POLICY, **context: object) -> Response:
    headers = HEADERS | {"content-security-policy": policy, "referrer-policy": "no-referrer"}
    return HTMLResponse(_templates.get_template(template).render(context), headers=headers)


def _json(content: bytes) -> Response:
    return Response(content, media_type="application/json", headers=HEADERS)


def routes(service: Service, listening: str) -> list[BaseRoute]:
    """`listening` is the address that the service listens on."""

    def start(request: Request) -> Response:
        return _page(
            "start.html",
            f"{POLICY}; frame-ancestors 'none'",
            rulesets=rulesets.shipped().values(),
            needs_key=service.gate.client(request.scope["sender"]) is None,
        )

    def network(request: Request) -> Response:
        # A gate without keys admits only this computer, and nobody else learns its addresses.
        local = Gate().client(request.scope["sender"]) is not None
        return JSONResponse({"hosts": lan_hosts(listening) if local else None}, headers=HEADERS)

    async def qr_code(request: Request) -> Response:
        """The link holds a token, so it comes as the body."""
        sender: Sender = request.scope["sender"]
        await service.sessions.session(request.path_params["id"], sender.bearer)
        try:
            link = await read_body(sender, request.receive, LINK_BYTES)
        except Rejected as rejected:
            return problem_response(rejected.problem)
        code = await asyncio.to_thread(segno.make_qr, link)
        svg = code.svg_inline(omitsize=True, light="#fff")
        return Response(svg, media_type="text/plain", headers=HEADERS)

    sample = files("linkboy.rulesets") / "sample_dungeon.json"
    return [
        Route("/", start),
        # These two may be framed: a VTT shows them in a side panel.
        Route("/referee", lambda _: _page("table.html", referee=True)),
        Route("/play", lambda _: _page("table.html", referee=False)),
        Route("/pages/forms.json", lambda _: _json(forms())),
        Route("/pages/sample.json", lambda _: _json(sample.read_bytes())),
        Route("/pages/network.json", network),
        Route("/pages/qr/{id}", qr_code, methods=["POST"]),
        Mount("/static", _Assets(packages=[("linkboy.web", "static")])),
    ]

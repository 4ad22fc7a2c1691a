"""Entity tags, so that a client need not be sent what it already has."""

from hashlib import sha256

from starlette.responses import Response


def of_view(body: bytes) -> str:
    """Weak, because it leaves out the version, which also moves when the view does not."""
    end = body.rindex(b',"version":') if body.startswith(b"{") else len(body)
    return f'W/"{sha256(memoryview(body)[:end]).hexdigest()[:32]}"'


def answer(body: bytes, media_type: str, tag: str, known_tags: str) -> Response:
    """`known_tags` is the request's `If-None-Match`."""
    if known_tags == "*" or tag.removeprefix("W/") in known_tags:
        return Response(status_code=304, headers={"etag": tag})
    return Response(body, headers={"etag": tag}, media_type=media_type)

"""Wires the store, the sessions, the worker and the API into a running process."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import prometheus_client
import uvicorn

from linkboy import rulesets
from linkboy.api.access import Gate
from linkboy.api.app import App
from linkboy.api.graphql.http import REQUEST_BYTES
from linkboy.api.operation import Service
from linkboy.protocol import Protocol
from linkboy.sessions.service import Sessions
from linkboy.sessions.worker import Worker
from linkboy.settings import Common, ServeOptions, WorkerOptions, split
from linkboy.socket_protocol import PING_SECONDS, PONG_SECONDS, SocketProtocol
from linkboy.store import CannotOpen, Store, open_store
from linkboy.web import pages

SHUTDOWN_SECONDS = 20
# Longer than the usual load balancer's 60, so that it never reuses a connection as we close it.
KEEP_ALIVE_SECONDS = 75


def build_app(sessions: Sessions, options: ServeOptions) -> App:
    gate = Gate(
        split(options.api_keys),
        split(options.allowed_origins),
        open=options.open,
        proxied=bool(options.trusted_proxies),
    )
    service = Service(sessions, gate, options.log_requests)
    return App(service, pages.routes(service, options.host))


async def serve(options: ServeOptions) -> None:
    """Serves until SIGINT or SIGTERM, then ends the streams and finishes the commands in hand."""
    async with AsyncExitStack() as stack:
        listeners = [stack.enter_context(_listen(options.host, options.port))]
        port = listeners[0].getsockname()[1]
        if options.host == "::":
            # One socket for both would show ::ffff:10.0.0.1, which no trusted network matches.
            listeners.append(stack.enter_context(_listen("0.0.0.0", port)))
        store = await stack.enter_async_context(_open(options.store, options))
        sessions = await stack.enter_async_context(Sessions(store, options.sessions))
        if not options.no_worker:
            await stack.enter_async_context(_working(sessions))
        server = uvicorn.Server(
            uvicorn.Config(
                build_app(sessions, options),
                http=Protocol,
                lifespan="off",
                log_config=None,
                access_log=False,
                server_header=False,
                proxy_headers=bool(options.trusted_proxies),
                forwarded_allow_ips=split(options.trusted_proxies),
                ws=SocketProtocol,
                ws_max_size=REQUEST_BYTES,
                ws_ping_interval=PING_SECONDS,
                ws_ping_timeout=PONG_SECONDS,
                # It would be done on the event loop, and a message could grow a thousandfold.
                ws_per_message_deflate=False,
                timeout_keep_alive=KEEP_ALIVE_SECONDS,
                timeout_lame_duck=options.drain_seconds,
                timeout_graceful_shutdown=SHUTDOWN_SECONDS,
            )
        )
        # uvicorn raises the signal again once it has stopped, which must not cut our exit short.
        _on_signal(lambda: setattr(server, "should_exit", True))
        rulesets.shipped()
        # Start-up's objects live for good, and a request's die without the collector's help.
        gc.freeze()
        gc.set_threshold(20_000)
        # The event loop waits this long for a busy thread, at each of its many turns in a request.
        sys.setswitchinterval(0.001)
        print(_greeting(options, port), flush=True)
        await server.serve(listeners)


async def work(options: WorkerOptions) -> None:
    """Works until SIGINT or SIGTERM."""
    stop = asyncio.Event()
    async with (
        _open(options.redis_url, options) as store,
        Sessions(store, options.sessions) as sessions,
        _working(sessions),
    ):
        if options.metrics_port is not None:
            prometheus_client.start_http_server(options.metrics_port, options.host)
        _on_signal(stop.set)
        print("Linkboy's worker is running.", flush=True)
        await stop.wait()


def run(main: Coroutine[Any, Any, None]) -> None:
    if sys.platform == "win32":
        asyncio.run(main)
    else:
        import uvloop

        uvloop.run(main)


def _open(location: str | Path, options: Common) -> AbstractAsyncContextManager[Store]:
    vouched_for = options.redis_replicated_or_disposable
    if vouched_for and isinstance(location, Path):
        raise CannotOpen("--redis-replicated-or-disposable needs --redis-url.")
    return open_store(location, needs_aof=not vouched_for)


@asynccontextmanager
async def _working(sessions: Sessions) -> AsyncIterator[None]:
    task = asyncio.create_task(Worker(sessions).run())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


def _on_signal(stop: Callable[[], None]) -> None:
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]
        raise OSError(f"Cannot listen on {host}:{port}: {reason}. See --host and --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _greeting(options: ServeOptions, port: int) -> str:
    everywhere = options.host in ("0.0.0.0", "::")
    host = f"[{options.host}]" if ":" in options.host else options.host
    url = f"http://{'localhost' if everywhere or host == '127.0.0.1' else host}:{port}"
    kept = options.store if isinstance(options.store, Path) else "Redis"
    lines = [f"Linkboy is at {url}", f"  API docs: {url}/docs and {url}/graphql"]
    if everywhere:
        lines.append(f"  From other devices: http://{socket.gethostname()}:{port}")
    return "\n".join((*lines, f"  Games are kept in {kept}"))

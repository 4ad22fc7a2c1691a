// Node 20 has none.
import WebSocket from "ws";

globalThis.WebSocket ??= WebSocket;

"""The operations as a Strawberry schema, over HTTP and WebSocket."""

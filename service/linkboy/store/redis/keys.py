"""The names of what Linkboy keeps in Redis."""

from linkboy.store.redis.script import SHARDS

TIMERS = {shard: f"linkboy:{{s{shard}}}:timers" for shard in SHARDS}
WEBHOOKS = {shard: f"linkboy:{{s{shard}}}:webhooks" for shard in SHARDS}
NOTICE = {shard: f"linkboy:{{s{shard}}}:notice" for shard in SHARDS}


def key(kind: str, name: str) -> str:
    """The tag in braces keeps all that one commit writes in one slot of a cluster."""
    return f"linkboy:{{s{name[0]}}}:{kind}:{name}"


def outbox_keys(game_id: str) -> tuple[str, str, str]:
    return key("outbox", game_id), WEBHOOKS[game_id[0]], NOTICE[game_id[0]]

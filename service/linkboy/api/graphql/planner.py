"""Checks and compiles each query once, and keeps the slow part of that off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, TypeVar, TypeVarTuple

from cachetools import LRUCache
from graphql import OperationType

from linkboy.api.graphql.plans import Plan, PlannedField, compile_plan
from linkboy.api.graphql.queries import MAX_CHARACTERS, Query, check
from linkboy.api.graphql.requests import BadRequest, Params
from linkboy.api.graphql.schema import Schema
from linkboy.api.operation import Needs, encode

CACHED_BYTES = 32 << 20
_QUICK_ARGUMENT_BYTES = 4 << 10

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
Arguments = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Prepared:
    """All that can be done with a query before its variables are known."""

    query: Query
    plan: Plan | None
    """None if it depends on the variables."""
    lone_field: PlannedField | None
    """If the whole plan is one call to a game, as it usually is."""
    memory: int

    @property
    def kind(self) -> OperationType:
        return self.query.operation.operation

    def is_quick(self, params: Params) -> bool:
        """Whether its arguments can be worked out on the event loop."""
        expansion = self.query.expansion
        size = (len(params.variables) + expansion.values) * expansion.most_uses
        return size <= _QUICK_ARGUMENT_BYTES


class Planner:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self._events = {kind.__name__ for kind in schema.types.events}
        self._cache: LRUCache[object, Any] = LRUCache(CACHED_BYTES, attrgetter("memory"))
        # Anyone can ask for this work, so it must not take the threads that games need.
        self._thread = ThreadPoolExecutor(1, "graphql")

    async def prepare(self, params: Params) -> Prepared:
        if len(params.query) > MAX_CHARACTERS:
            raise BadRequest.saying(
                f"The limit is {MAX_CHARACTERS:,} characters in a query. Send data as variables."
            )
        key = params.query, params.operation_name
        try:
            prepared: Prepared = self._cache[key]
        except KeyError:
            # Even a short query can be slow: the hint for one misspelt type takes 10 ms.
            prepared = await self._in_thread(self._prepare, *key)
            self._keep(key, prepared)
        return prepared

    async def plan(self, params: Params, prepared: Prepared) -> tuple[Plan, list[Arguments]]:
        """With the arguments of every field, so that none is run if any is at fault."""
        query = prepared.query
        work = _at_once if prepared.is_quick(params) else self._in_thread
        values = await work(query.variables.checked, params.variables)
        plan = prepared.plan or await self._plan_for(params, query, values.coerced)
        return plan, await work(lambda: [field.arguments(values) for field in plan.fields])

    def _prepare(self, text: str, operation_name: str | None) -> Prepared:
        query = check(self.schema.core, self._events, text, operation_name)
        if query.expansion.shaping:
            return Prepared(query, None, None, query.memory)
        plan = compile_plan(self.schema, query, {})
        is_lone = (
            len(plan.fields) == len(plan.answers) == 1
            and plan.fields[0].root.operation.needs is Needs.TOKEN
        )
        return Prepared(query, plan, plan.fields[0] if is_lone else None, plan.memory)

    async def _plan_for(self, params: Params, query: Query, values: dict[str, Any]) -> Plan:
        shape = {name: values[name] for name in sorted(query.expansion.shaping & values.keys())}
        key = params.query, params.operation_name, encode(shape)
        plan: Plan | None = self._cache.get(key)
        if plan is None:
            plan = await self._in_thread(compile_plan, self.schema, query, shape)
            self._keep(key, plan)
        return plan

    def _keep(self, key: object, value: Prepared | Plan) -> None:
        if value.memory <= CACHED_BYTES:
            self._cache[key] = value

    async def _in_thread(self, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)


async def _at_once(work: Callable[[*Ts], T], *arguments: *Ts) -> T:
    return work(*arguments)

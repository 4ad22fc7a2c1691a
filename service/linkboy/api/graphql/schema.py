"""The Strawberry schema, with its bounds and its cache of checked queries."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import strawberry
import structlog
from cachetools import LRUCache
from graphql import (
    DocumentNode,
    FieldNode,
    FloatValueNode,
    GraphQLError,
    IntValueNode,
    ValidationRule,
    parse,
    specified_rules,
    validate,
)
from graphql.validation.rules import overlapping_fields_can_be_merged
from strawberry.extensions import MaxAliasesLimiter, QueryDepthLimiter, SchemaExtension
from strawberry.schema.config import StrawberryConfig
from strawberry.tools import create_type
from strawberry.types import ExecutionContext, ExecutionResult
from strawberry.types.graphql import OperationType

from linkboy.api.graphql.examples import example
from linkboy.api.graphql.fields import RootField
from linkboy.api.graphql.plans import QueryPlan, compile_plan
from linkboy.api.graphql.types import SCALARS, Types, problem_codes
from linkboy.api.operation import Operation
from linkboy.game.catalog import EVENTS

log = structlog.get_logger()

MAX_CHARACTERS = 64 << 10
MAX_TOKENS = 10_000
MAX_DEPTH = 12
MAX_ALIASES = 50
CACHED_CHARACTERS = 256 << 10

# The usual budget lets one query of repeated fields hold the event loop for a second.
overlapping_fields_can_be_merged.MAX_COMPLEXITY_BUDGET = 100_000

WHOLE_GAME_READS = {"exportSession", "recap", "log", "map", "mapSvg"}
MAX_WHOLE_GAME_READS = 5


class _FewWholeGameReads(ValidationRule):
    """Aliases would otherwise multiply the reads whose cost grows with the game."""

    seen = 0

    def enter_field(self, node: FieldNode, *_: object) -> None:
        if node.name.value in WHOLE_GAME_READS:
            self.seen += 1
            if self.seen == MAX_WHOLE_GAME_READS + 1:
                fields = ", ".join(sorted(WHOLE_GAME_READS))
                message = f"The limit is {MAX_WHOLE_GAME_READS} of these in a request: {fields}."
                self.report_error(GraphQLError(message, node))


class _FiniteNumbers(ValidationRule):
    """graphql-core reads `1e999` as infinity, which would become a null on its way to pydantic."""

    def enter_float_value(self, node: FloatValueNode | IntValueNode, *_: object) -> None:
        if math.isinf(float(node.value)):
            self.report_error(GraphQLError("This number is too large.", node))

    enter_int_value = enter_float_value


_RULES = (
    *specified_rules,
    _FewWholeGameReads,
    _FiniteNumbers,
    *QueryDepthLimiter(MAX_DEPTH).validation_rules,
    *MaxAliasesLimiter(MAX_ALIASES).validation_rules,
)


@dataclass(slots=True)
class _Checked:
    size: int
    document: DocumentNode
    errors: list[GraphQLError]
    plans: dict[str | None, QueryPlan] = field(default_factory=dict)


class Schema(strawberry.Schema):
    """Runs a compiled plan where there is one. All else, errors included, is Strawberry's."""

    def __init__(self, operations: Iterable[Operation]) -> None:
        self.types = Types(EVENTS)
        self.fields = {each.name: each for each in map(RootField, operations)}
        self._checked: LRUCache[str, _Checked] = LRUCache(CACHED_CHARACTERS, lambda c: c.size)
        super().__init__(
            self._root("query"),
            self._root("mutation"),
            self._root("subscription"),
            types=[*self.types.events, problem_codes()],
            extensions=[_CheckOnce],
            config=StrawberryConfig(auto_camel_case=False, scalar_map=SCALARS),
        )

    def _root(self, kind: str) -> type:
        fields = [
            each.describe(self.types, f"{each.operation.doc}\n\n```graphql\n{example(each)}\n```")
            for each in self.fields.values()
            if each.kind == kind
        ]
        return create_type(kind.capitalize(), fields)

    def check(self, query: str) -> _Checked:
        """Parses and validates a query the first time that it is seen."""
        if (checked := self._checked.get(query)) is not None:
            return checked
        if len(query) > MAX_CHARACTERS:
            raise GraphQLError(
                f"The limit is {MAX_CHARACTERS:,} characters in a query. Send data as variables."
            )
        try:
            document = parse(query, max_tokens=MAX_TOKENS)
            errors = validate(self._schema, document, _RULES)
        except RecursionError:
            raise GraphQLError(f"The limit is a depth of {MAX_DEPTH}.") from None
        checked = self._checked[query] = _Checked(len(query), document, errors)
        return checked

    def plan(self, query: str, operation_name: str | None) -> QueryPlan | None:
        try:
            checked = self.check(query)
        except GraphQLError:
            return None
        plan = checked.plans.get(operation_name)
        # With a directive, what is selected may depend on the variables.
        if plan is None and not checked.errors and "@" not in query:
            plan = compile_plan(self._schema, self.types, checked.document, operation_name)
            if plan:
                checked.plans[operation_name] = plan
        return plan

    async def execute(
        self,
        query: str | None,
        variable_values: dict[str, Any] | None = None,
        context_value: Any | None = None,
        root_value: Any | None = None,
        operation_name: str | None = None,
        allowed_operation_types: Iterable[OperationType] | None = None,
        operation_extensions: dict[str, Any] | None = None,
    ) -> ExecutionResult:
        plan = self.plan(query, operation_name) if query else None
        allowed = allowed_operation_types
        if plan and (allowed is None or plan.kind in allowed):
            data = await self._follow(plan, variable_values or {}, context_value)
            if data is not None:
                return ExecutionResult(data, None)
        return await super().execute(
            query,
            variable_values,
            context_value,
            root_value,
            operation_name,
            allowed,
            operation_extensions,
        )

    async def _follow(
        self, plan: QueryPlan, variables: dict[str, Any], context: Any
    ) -> dict[str, Any] | None:
        """None, with nothing run, if any argument is at fault. Strawberry then says how."""
        calls = []
        try:
            values = plan.variable_values(variables)
            for planned in plan.fields:
                root = self.fields[planned.name]
                call = await root.prepare(context, planned.key, planned.arguments(values))
                calls.append((planned, root, call))
        except Exception:
            return None
        data = {}
        for planned, root, call in calls:
            data[planned.key] = await root.perform(context, call, planned.render)
        return data

    def process_errors(
        self, errors: list[GraphQLError], execution_context: ExecutionContext | None = None
    ) -> None:
        """Strawberry would log the query's text, which may hold a referee's secrets."""
        request_id = execution_context and execution_context.context.sender.request_id
        log.info("graphql errors", request_id=request_id, count=len(errors))
        for error in errors:
            # An error about an argument's value also has a path, but is the client's fault.
            if error.path and error.nodes and isinstance(error.nodes[0], FieldNode):
                log.error("unexpected error", request_id=request_id, path=error.path)


class _CheckOnce(SchemaExtension):
    """Hands Strawberry the cached document and its errors, so that it repeats neither step."""

    def on_parse(self) -> Iterator[None]:
        context = self.execution_context
        assert isinstance(context.schema, Schema)
        self._checked = context.schema.check(context.query or "")
        context.graphql_document = self._checked.document
        yield

    def on_validate(self) -> Iterator[None]:
        self.execution_context.pre_execution_errors = list(self._checked.errors)
        yield

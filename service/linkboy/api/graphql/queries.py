"""A query's text, parsed and held to its limits."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from graphql import (
    DocumentNode,
    FieldNode,
    FloatValueNode,
    FragmentDefinitionNode,
    GraphQLError,
    GraphQLSchema,
    IntValueNode,
    OperationDefinitionNode,
    OperationType,
    ValidationRule,
    VariablesInAllowedPositionRule,
    parse,
    specified_rules,
    validate,
)
from graphql.validation.rules import overlapping_fields_can_be_merged
from strawberry.extensions import MaxAliasesLimiter, QueryDepthLimiter

from linkboy.api.graphql.amounts import VariablesInAllowedPosition
from linkboy.api.graphql.expansion import MAX_PARTS, Expansion
from linkboy.api.graphql.requests import MAX_ERRORS, BadRequest
from linkboy.api.graphql.variables import Variables
from linkboy.api.problems import Rejected
from linkboy.game.codes import Code

MAX_CHARACTERS = 64 << 10
MAX_TOKENS = 10_000
MAX_DEPTH = 12
MAX_ALIASES = 50
# What a mutation has done must be answered, so its answer is bounded before it is run.
MAX_MUTATION_COPIES = 5

WHOLE_GAME_READS = {"exportSession", "recap", "log", "map", "mapSvg"}
MAX_WHOLE_GAME_READS = 5

# The usual budget lets one query of repeated fields take a second. A query for every field of every
# event needs about 190,000, and that grows with the square of the number of event types.
overlapping_fields_can_be_merged.MAX_COMPLEXITY_BUDGET = 250_000


@dataclass(frozen=True, slots=True)
class Query:
    """One operation of a valid document."""

    operation: OperationDefinitionNode
    fragments: dict[str, FragmentDefinitionNode]
    expansion: Expansion
    variables: Variables
    memory: int
    """In bytes, at most."""


def check(
    schema: GraphQLSchema, event_types: Collection[str], text: str, operation_name: str | None
) -> Query:
    """Without a name, takes the first operation."""
    if not text:
        raise Rejected(Code.MALFORMED_REQUEST, "The query is empty.")
    try:
        document = parse(text, max_tokens=MAX_TOKENS)
        _unlink_tokens(document)
        fragments = {
            node.name.value: node
            for node in document.definitions
            if isinstance(node, FragmentDefinitionNode)
        }
        operation = _chosen(document, operation_name)
        # Validation looks at every operation, so they all share the limit.
        room = MAX_PARTS
        for node in document.definitions:
            if isinstance(node, OperationDefinitionNode) and node is not operation:
                room -= Expansion(node, fragments, event_types, room).parts
        expansion = Expansion(operation, fragments, event_types, room)
        if errors := validate(schema, document, _RULES, MAX_ERRORS):
            if errors[-1].message == "Validation aborted.":  # It does not say why.
                errors[-1].message = "The query repeats or nests fields too much to be checked."
            raise BadRequest(*errors)
    except GraphQLError as error:
        raise BadRequest(error) from None
    except RecursionError:
        raise BadRequest.saying(f"The limit is a depth of {MAX_DEPTH}.") from None
    mutates = operation.operation is OperationType.MUTATION
    if mutates and max(expansion.copies.values()) > MAX_MUTATION_COPIES:
        raise BadRequest.saying(
            f"The limit is {MAX_MUTATION_COPIES} aliases of one thing in a mutation's result."
        )
    variables = Variables(schema, document, operation, expansion)
    memory = 8 * len(text) + 500 * (document.token_count + expansion.parts) + (8 << 10)
    return Query(operation, fragments, expansion, variables, memory)


def _unlink_tokens(document: DocumentNode) -> None:
    """Each points at both its neighbours, so only a full collection would free them."""
    token = document.loc.start_token if document.loc else None
    while token:
        following, token.prev, token.next = token.next, None, None
        token = following


def _chosen(document: DocumentNode, name: str | None) -> OperationDefinitionNode:
    for node in document.definitions:
        if isinstance(node, OperationDefinitionNode) and (
            not name or (node.name and node.name.value == name)
        ):
            return node
    which = f" named '{name[:100]}'" if name else ""
    raise Rejected(Code.MALFORMED_REQUEST, f"The query has no operation{which}.")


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
    *(rule for rule in specified_rules if rule is not VariablesInAllowedPositionRule),
    VariablesInAllowedPosition,
    _FewWholeGameReads,
    _FiniteNumbers,
    *QueryDepthLimiter(MAX_DEPTH).validation_rules,
    *MaxAliasesLimiter(MAX_ALIASES).validation_rules,
)

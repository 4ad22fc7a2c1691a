"""The operations as a Strawberry schema. It only describes them: a plan is what runs them."""

from collections.abc import Iterable

import strawberry
from strawberry.schema.config import StrawberryConfig
from strawberry.tools import create_type

from linkboy.api.graphql.examples import example
from linkboy.api.graphql.fields import RootField
from linkboy.api.graphql.run_action import RunAction
from linkboy.api.graphql.types import SCALARS, Types, problem_codes
from linkboy.api.operation import Operation
from linkboy.game.catalog import EVENTS


class Schema(strawberry.Schema):
    def __init__(self, operations: Iterable[Operation]) -> None:
        self.types = Types(EVENTS)
        fields = [RootField(each) for each in operations]
        self.fields = {each.name: each for each in (*fields, RunAction(fields))}
        super().__init__(
            self._root("query"),
            self._root("mutation"),
            self._root("subscription"),
            types=[*self.types.events, problem_codes()],
            config=StrawberryConfig(auto_camel_case=False, scalar_map=SCALARS),
        )
        self.core = self._schema
        """The same, as graphql-core has it."""

    def _root(self, kind: str) -> type:
        fields = [
            each.describe(self.types, f"{each.operation.doc}\n\n```graphql\n{example(each)}\n```")
            for each in self.fields.values()
            if each.kind == kind
        ]
        return create_type(kind.capitalize(), fields)

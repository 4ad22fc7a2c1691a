"""Follows a plan: makes each field's call, and puts the answer together."""

import asyncio
from typing import Any

from linkboy.api.graphql.fields import Context
from linkboy.api.graphql.planner import Arguments, Planner, Prepared
from linkboy.api.graphql.plans import PlannedField
from linkboy.api.graphql.requests import Params
from linkboy.api.operation import Call
from linkboy.api.problems import Rejected
from linkboy.game.codes import Code

ANSWER_BYTES = 16 << 20
_QUICK_BYTES = 1 << 20


async def execute(planner: Planner, context: Context, params: Params, prepared: Prepared) -> bytes:
    """The answer to a query or a mutation. If this raises, nothing has been run."""
    if (field := prepared.lone_field) and prepared.is_quick(params):
        try:
            arguments = field.arguments(prepared.query.variables.trusted(params.variables))
            call = await field.root.prepare(context, field.key, arguments)
        except Exception:
            pass  # GraphQL's own checks, below, may explain the input or convert it.
        else:
            answer = await _perform(context, field, call)
            if len(answer) <= _QUICK_BYTES:
                return b'{"data":{"%s":%s}}' % (field.key.encode(), answer)
            return await whole({field.key: answer})

    plan, all_arguments = await planner.plan(params, prepared)
    answers, size = dict(plan.answers), 0
    for field, arguments in zip(plan.fields, all_arguments, strict=True):
        await asyncio.sleep(0)  # A call that needs nothing from the store never gives way.
        try:
            _check_room(size)
            call = await field.root.prepare(context, field.key, arguments)
        except Exception as error:
            answers[field.key] = await refuse(context, field, error)
        else:
            answers[field.key] = await _perform(context, field, call)
        size += len(answers[field.key])
    return await whole(answers)


async def open_stream(context: Context, field: PlannedField, arguments: Arguments) -> Any:
    call = await field.root.prepare(context, field.key, arguments)
    return await field.root.run(context, call, _as_it_is)


async def render(field: PlannedField, result: object) -> bytes:
    return await asyncio.to_thread(field.render, result) if field.is_slow else field.render(result)


async def refuse(context: Context, field: PlannedField, error: Exception) -> bytes:
    return await render(field, field.root.refusal(context, error))


async def whole(answers: dict[str, bytes]) -> bytes:
    parts, size = [b'{"data":{'], 0
    for key, answer in answers.items():
        parts += (b'%s"%s":' % (b"," if size else b"", key.encode()), answer)
        size += len(answer)
    parts.append(b"}}")
    # Python lets other threads run while it joins this much.
    return await asyncio.to_thread(b"".join, parts) if size > _QUICK_BYTES else b"".join(parts)


async def _perform(context: Context, field: PlannedField, call: Call) -> bytes:
    try:
        if field.is_slow:
            return await render(field, await field.root.run(context, call, _as_it_is))
        return await field.root.run(context, call, field.render)
    except Exception as error:
        return await refuse(context, field, error)


def _check_room(size: int) -> None:
    """Only what has not been run is refused, so no answer to a mutation is ever withheld."""
    if size > ANSWER_BYTES:
        raise Rejected(
            Code.TOO_LARGE,
            f"The fields before this one passed the limit of {ANSWER_BYTES >> 20} MiB for an "
            "answer, so it was not run. Send it in another request.",
        )


def _as_it_is(result: Any) -> Any:
    return result

"""Times one workload for each line of JSON on stdin, on the engine that the first argument names."""

import json
import sys
import time
from collections.abc import Callable
from typing import Any

Options = dict[str, Any]


def timed(once: Callable[[], object], repeats: int) -> dict[str, object]:
    answer = None
    start = time.perf_counter()
    for _ in range(repeats):
        answer = once()
    return {"ms": (time.perf_counter() - start) * 1000, "answer": answer}


def on_cpython(code: str) -> object:
    body, _, last = code.rpartition("\n")
    scope: dict[str, object] = {}
    exec(body, scope)
    return eval(last, scope)


def on_monty(pool: Any, request: Options) -> dict[str, object]:
    code, kind, repeats = request["code"], request["kind"], request["repeats"]
    if kind in ("feed", "calls"):
        functions = {"echo": lambda value: value} if kind == "calls" else None
        with pool.checkout() as session:
            return timed(lambda: session.feed_run(code, external_lookup=functions), repeats)

    def one_shot() -> object:
        with pool.checkout() as session:
            return session.feed_run(code, inputs=request.get("inputs"))

    return timed(one_shot, repeats)


def serve(version: str, answer: Callable[[Options], object]) -> None:
    print(json.dumps(version), flush=True)
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)


if sys.argv[1] == "cpython":
    serve(sys.version.split()[0], lambda request: timed(lambda: on_cpython(request["code"]), request["repeats"]))
else:
    monty: Any = __import__("pydantic_monty")
    with monty.Monty() as shared:
        serve(monty.__version__, lambda request: on_monty(shared, request))

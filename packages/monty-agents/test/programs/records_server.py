"""A FastMCP server with the kinds of tool that pydantic describes. Give it a port to serve HTTP."""

import datetime
import sys
import uuid
from typing import Annotated, Any, Literal

from fastmcp import FastMCP
from fastmcp.exceptions import ToolError
from pydantic import AnyUrl, BaseModel, Field

server = FastMCP("records")


class Changes(BaseModel):
    title: str | None = None
    visibility: Literal["public", "private"] = "public"


class Node(BaseModel):
    name: str
    children: list["Node"] = []


@server.tool
def update(id: int, changes: Changes, notify: bool = True) -> dict[str, Any]:
    return {"id": id, "notify": notify, "changed": changes.model_dump(exclude_unset=True)}


@server.tool
def lookup(page: uuid.UUID, at: datetime.datetime, link: AnyUrl) -> list[str]:
    return [str(page), at.isoformat(), str(link)]


@server.tool
def greet(name: Annotated[str, Field(pattern=r"^\w+$")], code: Annotated[str, Field(pattern=r"(?i)^[a-z]+$")]) -> str:
    return f"{name} {code}"


@server.tool
def count(tree: Node) -> int:
    return len(tree.children)


@server.tool
def scale(point: tuple[float, float], by: float = 2) -> list[float]:
    return [part * by for part in point]


@server.tool
def pay(cents: int) -> str:
    raise ToolError(f"card declined for {cents}")


@server.tool
def newest_id() -> int:
    return 2**60 + 1


@server.tool(output_schema=None)
def newest_row() -> str:
    return '{"id": 1152921504606846977, "score": 2.0}'


@server.tool
def digits(id: int) -> str:
    return str(id)


if len(sys.argv) > 1:
    server.run("http", host="127.0.0.1", port=int(sys.argv[1]), show_banner=False, log_level="error")
else:
    server.run(show_banner=False, log_level="error")

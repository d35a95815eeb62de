"""The few things that only the session can do. See `services.rs`."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    SERVICE: Any = ...


def ask(service: str, argument: Any) -> Any:
    return SERVICE(service, argument)

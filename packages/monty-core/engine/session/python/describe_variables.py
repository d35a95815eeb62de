"""Describes variables without ever writing a whole large value out."""


def __monty_describe(scope: dict[str, object], run_repr: bool) -> list[list[str]]:
    width = 120

    def join(opening: str, items: list[object], closing: str, room: int, paired: bool) -> str:
        text = opening
        position = 0
        for item in items:
            if position:
                text += ": " if paired and position % 2 else ", "
            if len(text) >= room:
                return text + "…"
            text += preview(item, room - len(text))
            position += 1
        return text + closing

    def preview(value: object, room: int) -> str:
        if isinstance(value, (str, bytes)):
            return repr(value[: room + 1])
        if isinstance(value, dict):
            pairs: list[object] = []
            for key in value:
                if len(pairs) > room:
                    break
                pairs += [key, value[key]]
            return join("{", pairs, "}", room, True)
        if isinstance(value, (list, tuple, set, frozenset)) and len(value):
            items: list[object] = []
            for item in value:
                if len(items) > room:
                    break
                items.append(item)
            if isinstance(value, list):
                return join("[", items, "]", room, False)
            if isinstance(value, tuple):
                return join("(", items, ",)" if len(items) == 1 else ")", room, False)
            return join("{", items, "}", room, False)
        if run_repr or value is None or isinstance(value, (int, float, list, tuple, set, frozenset)):
            try:
                return repr(value)[: room + 1]
            except BaseException:  # noqa: S110 - whatever a `__repr__` raises, the plain form below will do.
                pass
        return f"<{type(value).__name__} object>"

    def shorten(text: str) -> str:
        return text if len(text) <= width else text[: width - 1] + "…"

    return [[name, type(value).__name__, shorten(preview(value, width))] for name, value in scope.items()]

"""Options and positional arguments from a list of words. There is no help text, and an error has no usage line."""

# compat: classes exceptions redirect
import re
import sys
from types import SimpleNamespace
from typing import Any, NoReturn

__all__ = ["ArgumentParser", "ArgumentTypeError", "Namespace"]

_FLAGS = {"store_true": False, "store_false": True, "count": None}


class ArgumentTypeError(Exception):
    pass


class Namespace(SimpleNamespace):
    def __repr__(self) -> str:
        return "N" + super().__repr__()[1:]


def _is_option(word: str) -> bool:
    return re.match(r"-[^\d.]", word) is not None and " " not in word.partition("=")[0]


class ArgumentParser:
    def __init__(self, prog: str = "main.py", *, description: str = "", epilog: str = "") -> None:
        self.prog = prog
        self._arguments: list[dict[str, Any]] = []

    def add_argument(self, *names: str, action: str = "store", nargs: Any = None, **options: Any) -> None:
        unknown = set(options) - {"type", "default", "choices", "required", "help", "metavar", "dest"}
        if unknown or action not in ("store", "append", *_FLAGS) or nargs == "...":
            raise NotImplementedError(f"argparse does not support {unknown or action}; use plain options and flags")
        is_option = names[0].startswith("-")
        longest = [*[name for name in names if name.startswith("--")], names[0]][0]
        size = 0 if action in _FLAGS else nargs or 1
        least, most = {"?": (0, 1), "*": (0, sys.maxsize), "+": (1, sys.maxsize)}.get(str(size), (size, size))
        self._arguments.append(
            {
                "flags": names if is_option else (),
                "title": "/".join(names) if is_option else options.get("metavar", longest),
                "dest": longest.lstrip("-").replace("-", "_") if is_option else longest,
                "default": [] if nargs == "*" and not is_option else _FLAGS.get(action),
                "required": not is_option and least > 0,
                "action": action,
                "nargs": nargs,
                "least": least,
                "most": most,
                **options,
            }
        )

    def error(self, message: str) -> NoReturn:
        print(f"{self.prog}: error: {message}", file=sys.stderr)
        sys.exit(2)

    def _converted(self, argument: dict[str, Any], word: str) -> Any:
        convert = argument.get("type") or str
        try:
            return convert(word)
        except ArgumentTypeError as error:
            self.error(f"argument {argument['title']}: {error}")
        except (TypeError, ValueError):
            self.error(f"argument {argument['title']}: invalid {convert.__name__} value: {word!r}")

    def _store(self, argument: dict[str, Any], words: list[str], values: dict[str, Any]) -> None:
        found = [self._converted(argument, word) for word in words]
        for word, item in zip(words, found):
            if argument.get("choices") is not None and item not in argument["choices"]:
                choices = ", ".join([repr(str(choice)) for choice in argument["choices"]])
                self.error(f"argument {argument['title']}: invalid choice: {word!r} (choose from {choices})")
        action, old = argument["action"], values.get(argument["dest"], argument["default"])
        value = [*found, None][0] if argument["nargs"] in (None, "?") else found
        if action in _FLAGS:
            value = (old or 0) + 1 if action == "count" else action == "store_true"
        values[argument["dest"]] = [*(old or []), value] if action == "append" else value

    def _option(self, word: str, rest: list[str], values: dict[str, Any]) -> None:
        """Applies an option, and removes its values from `rest`."""
        flags = {flag: argument for argument in self._arguments for flag in argument["flags"]}
        name, equals, attached = word.partition("=")
        if name in ("-h", "--help", "--") and name not in flags:
            raise NotImplementedError(f"argparse does not support {name}; leave it out of the arguments")
        matches = [name] if name in flags else [flag for flag in flags if flag.startswith(name)]
        if not matches and word[:2] in flags:
            matches, equals, attached = [word[:2]], "=", word[2:]
            if flags[word[:2]]["most"] == 0:
                equals = ""
                rest.insert(0, "-" + attached)
        if len(matches) != 1:
            self.error(
                f"ambiguous option: {word} could match {', '.join(matches)}"
                if matches
                else f"unrecognized arguments: {word}"
            )
        argument = flags[matches[0]]
        words = [attached] if equals else []
        while not equals and rest and len(words) < argument["most"] and not _is_option(rest[0]):
            words.append(rest.pop(0))
        if not argument["least"] <= len(words) <= argument["most"]:
            wanted = {None: "one argument", "+": "at least one argument"}.get(
                argument["nargs"], f"{argument['most']} arguments"
            )
            self.error(f"argument {argument['title']}: expected {wanted}")
        self._store(argument, words, values)

    def parse_args(self, args: Any = None) -> Namespace:
        rest = list(sys.argv[1:] if args is None else args)
        values: dict[str, Any] = {}
        loose: list[str] = []
        is_run_over = False
        positionals = [argument for argument in self._arguments if not argument["flags"]]
        while rest:
            word = rest.pop(0)
            if _is_option(word):
                self._option(word, rest, values)
                is_run_over = len(loose) > 0
            elif is_run_over and any(argument["most"] != argument["least"] for argument in positionals):
                raise NotImplementedError("argparse does not support options among these arguments; put options first")
            else:
                loose.append(word)
        for index, argument in enumerate(positionals, 1):
            spare = len(loose) - sum([later["least"] for later in positionals[index:]])
            count = max(argument["least"], min(argument["most"], spare))
            if 0 < count <= len(loose):
                self._store(argument, loose[:count], values)
                loose = loose[count:]
        unset = [argument for argument in self._arguments if argument["dest"] not in values]
        if missing := [argument["title"] for argument in unset if argument["required"]]:
            self.error(f"the following arguments are required: {', '.join(missing)}")
        if loose:
            self.error(f"unrecognized arguments: {' '.join(loose)}")
        for argument in unset:
            default = argument["default"]
            values.setdefault(
                argument["dest"], self._converted(argument, default) if isinstance(default, str) else default
            )
        return Namespace(**{argument["dest"]: values[argument["dest"]] for argument in self._arguments})

import random
import textwrap


def attempt(function, *args, **options):
    try:
        print(repr(function(*args, **options)))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


TEXT = "A well-known fact--oddly enough--is that\ttabs, re-entry and   supercalifragilistic words wrap. Do they? Yes."
for options in [
    {},
    {"initial_indent": "* ", "subsequent_indent": "  "},
    {"break_long_words": False, "break_on_hyphens": False},
    {"drop_whitespace": False, "tabsize": 2},
    {"fix_sentence_endings": True, "expand_tabs": False, "replace_whitespace": False},
    {"max_lines": 2, "placeholder": "…"},
]:
    for width in (9, 30):
        print(textwrap.wrap(TEXT, width, **options))
random.seed(3)
for _ in range(25):
    text = "".join(random.choices(["ab", "é", "-", " ", "\n", "1", "."], [6, 1, 2, 2, 1, 1, 1], k=24))
    print(textwrap.wrap(text, random.randint(1, 12)))
print(textwrap.TextWrapper(width=40).fill(TEXT), textwrap.wrap(""), repr(textwrap.fill("  ")))
print([textwrap.shorten("Hello  big world", width) for width in (5, 11, 14, 15)])
attempt(textwrap.wrap, "a", 0)
attempt(textwrap.shorten, "a b c", 3)
for text in ["    a\n      b\n  \n    c\n", "\ta\n    b", "a\n b", "", "\n  a\n \tb"]:
    print(repr(textwrap.dedent(text)), repr(textwrap.indent(text, "> ")), repr(textwrap.indent(text, "|", lambda _: True)))

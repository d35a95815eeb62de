"""What CPython's modules ask of `gettext`."""


def gettext(message: str) -> str:
    return message


def ngettext(singular: str, plural: str, count: int) -> str:
    return singular if count == 1 else plural

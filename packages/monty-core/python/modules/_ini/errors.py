"""What can go wrong in reading and looking up a configuration."""

__all__ = [
    "DuplicateOptionError",
    "DuplicateSectionError",
    "Error",
    "InterpolationDepthError",
    "InterpolationError",
    "InterpolationMissingOptionError",
    "InterpolationSyntaxError",
    "MissingSectionHeaderError",
    "NoOptionError",
    "NoSectionError",
    "ParsingError",
]


class Error(Exception):
    def __init__(self, msg: str = "") -> None:
        super().__init__(msg)
        self.message = msg

    def __repr__(self) -> str:
        return self.message


class NoSectionError(Error):
    def __init__(self, section: str) -> None:
        super().__init__(f"No section: {section!r}")
        self.section = section


class NoOptionError(Error):
    def __init__(self, option: str, section: str) -> None:
        super().__init__(f"No option {option!r} in section: {section!r}")
        self.option = option
        self.section = section


class DuplicateSectionError(Error):
    pass


class DuplicateOptionError(Error):
    pass


class ParsingError(Error):
    pass


class MissingSectionHeaderError(ParsingError):
    pass


class InterpolationError(Error):
    pass


class InterpolationMissingOptionError(InterpolationError):
    pass


class InterpolationSyntaxError(InterpolationError):
    pass


class InterpolationDepthError(InterpolationError):
    pass

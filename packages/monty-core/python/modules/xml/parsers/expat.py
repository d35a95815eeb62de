"""The error that `minidom` raises. There is no parser here; `xml.etree.ElementTree` and `minidom` have their own."""

__all__ = ["ExpatError", "error"]


class ExpatError(Exception):
    lineno = 0
    offset = 0


error = ExpatError

"""In format 1 a datetime in a zone held a fixed offset, and a table said which zone that offset stood for."""

from upgrade.helpers import helper, module
from upgrade.references import replace

from _interpreter import exchange, instance_dict, session_objects


def convert_zones() -> None:
    maker = helper("modules.zoneinfo", "ZoneInfo")
    if maker is None:
        return
    meanings = helper("runtime.zones", "_MEANINGS")
    moments = [(it, meanings[id(it.tzinfo)][1]) for it in session_objects("datetimes") if id(it.tzinfo) in meanings]
    for key, zone in instance_dict(maker)["_known"].items():
        fresh = module("zoneinfo").ZoneInfo(key)
        exchange(zone, fresh)
        # The module remembers the zone that it made.
        replace({id(fresh): zone})
    for moment, zone in moments:
        placed = moment.replace(tzinfo=zone)
        exchange(moment, placed if placed.utcoffset() == moment.utcoffset() else placed.replace(fold=1))
    meanings.clear()

//! Time zones, from the database that the interpreter carries.

use jiff::{Timestamp, tz::TimeZone};
use monty_types::{MontyObject, SandboxTimeZone};

/// 2200-01-01, past which `zoneinfo` refuses to answer.
const LAST_TRANSITION: i64 = 7_258_118_400;

/// Each period of a zone: when it starts, its offset, whether it is summer time, and its abbreviation.
pub fn periods(name: &str) -> Option<MontyObject> {
    // The engine's own lookup refuses names that could lead outside the database.
    SandboxTimeZone::named(name).ok()?.iana_name().filter(|spelling| *spelling == name)?;
    let zone = TimeZone::get(name).ok()?;
    let later = zone.following(Timestamp::MIN).map(|transition| transition.timestamp());
    let starts = std::iter::once(Timestamp::MIN).chain(later.take_while(|start| start.as_second() < LAST_TRANSITION));
    Some(MontyObject::list(starts.map(|start| {
        let period = zone.to_offset_info(start);
        MontyObject::tuple([
            MontyObject::int(start.as_second()),
            MontyObject::int(period.offset().seconds().into()),
            MontyObject::bool(period.dst().is_dst()),
            MontyObject::string(period.abbreviation()),
        ])
    })))
}

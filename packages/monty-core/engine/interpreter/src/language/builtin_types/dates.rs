//! The errors of date arithmetic, and the flags of `strftime`.

use std::borrow::Cow;

use chrono::NaiveDateTime;

use crate::language::prelude::*;

const FLAGS: &str = "-_0^#";
const NUMBERS: &str = "CdeGgHIjklmMSuUVwWyY";
const NAMES: &str = "aAbBh";
const OTHER_TEXTS: &str = "cDFnpPrRtTxX";

/// Where there is no result, the engine would say that the types do not fit.
pub(crate) fn in_range(moment: Option<Value>) -> RunResult<Option<Value>> {
    moment.map(Some).ok_or_else(|| SimpleException::new_msg(ExcType::OverflowError, "date value out of range").into())
}

pub(crate) fn difference(duration: Option<Value>) -> RunResult<Option<Value>> {
    duration.map(Some).ok_or_else(|| ExcType::type_error("can't subtract offset-naive and offset-aware datetimes"))
}

/// Fills in each directive that has flags or a width, such as `%^b`, as CPython does on Linux. The engine knows few.
pub(crate) fn with_flags_applied(format: &str, moment: NaiveDateTime) -> Cow<'_, str> {
    let (mut filled, mut done, mut next) = (String::new(), 0, 0);
    while let Some(start) = format[next..].find('%').map(|offset| next + offset) {
        let after_percent = &format[start + 1..];
        let after_flags = after_percent.trim_start_matches(|it| FLAGS.contains(it));
        let after_width = after_flags.trim_start_matches(|it: char| it.is_ascii_digit());
        let after_modifier = after_width.strip_prefix(['E', 'O']).unwrap_or(after_width);
        let Some(letter) = after_modifier.chars().next() else { break };
        next = format.len() - after_modifier.len() + letter.len_utf8();
        let flags = &after_percent[..after_percent.len() - after_flags.len()];
        let width = after_flags[..after_flags.len() - after_width.len()].parse::<u8>().ok().map(usize::from);
        if after_modifier.len() < after_percent.len()
            && let Some(text) = directive(letter, flags, width, moment)
        {
            filled.extend([&format[done..start], &text]);
            done = next;
        }
    }
    if done == 0 { format.into() } else { (filled + &format[done..]).into() }
}

fn directive(letter: char, flags: &str, width: Option<usize>, moment: NaiveDateTime) -> Option<String> {
    let plain = || moment.format(&format!("%{letter}")).to_string();
    let padding = flags.chars().rfind(|it| "-_0".contains(*it));
    if NUMBERS.contains(letter) {
        let usual = plain();
        let number: i64 = usual.trim_start().parse().ok()?;
        let width = width.unwrap_or(0).max(if padding == Some('-') { 0 } else { usual.len() });
        let has_zeros = padding.map_or(!"ekl".contains(letter), |it| it == '0');
        return Some(if has_zeros { format!("{number:0width$}") } else { format!("{number:width$}") });
    }
    let text = (NAMES.contains(letter) || OTHER_TEXTS.contains(letter)).then(plain)?;
    let text = match letter {
        'p' if flags.contains('#') => text.to_lowercase(),
        'P' => text,
        _ if flags.contains('^') || (flags.contains('#') && NAMES.contains(letter)) => text.to_uppercase(),
        _ => text,
    };
    Some(format!("{text:>0$}", width.unwrap_or(0)))
}

//! Goes through the matches of a regular expression as CPython does. The library's own way skips some empty ones.

use std::ops::Range;

use fancy_regex::{Captures, Error, Match, Regex};

/// What is asked of each match. Finding only its place is quicker than finding its groups.
pub(crate) trait Found<'t>: Sized {
    fn search(regex: &Regex, text: &'t str, from: usize) -> Result<Option<Self>, Error>;
    fn place(&self) -> Range<usize>;
}

impl<'t> Found<'t> for Match<'t> {
    fn search(regex: &Regex, text: &'t str, from: usize) -> Result<Option<Self>, Error> {
        regex.find_from_pos(text, from)
    }

    fn place(&self) -> Range<usize> {
        self.range()
    }
}

impl<'t> Found<'t> for Captures<'t> {
    fn search(regex: &Regex, text: &'t str, from: usize) -> Result<Option<Self>, Error> {
        regex.captures_from_pos(text, from)
    }

    fn place(&self) -> Range<usize> {
        self.get(0).map_or(0..0, |whole| whole.range())
    }
}

/// Whether the pattern can match nothing at a place where it could also match something.
fn may_prefer_nothing(pattern: &str) -> bool {
    ["|", "*?", "??", "}?"].iter().any(|mark| pattern.contains(mark))
}

pub(crate) fn all<'t, F: Found<'t>>(regex: &Regex, text: &'t str) -> impl Iterator<Item = Result<F, Error>> {
    all_from(regex, text, 0)
}

pub(crate) fn all_from<'t, F: Found<'t>>(
    regex: &Regex,
    text: &'t str,
    start: usize,
) -> impl Iterator<Item = Result<F, Error>> {
    let (mut from, mut was_empty, mut advancing) = (Some(start), false, None);
    std::iter::from_fn(move || {
        let start = from.take()?;
        let found = if !was_empty {
            F::search(regex, text, start)
        } else if may_prefer_nothing(regex.as_str()) {
            // This is the same pattern, but it may not end where the search starts.
            match advancing.get_or_insert_with(|| Regex::new(&format!("(?:{}(?x)\n)(?!\\G)", regex.as_str()))) {
                Ok(advancing) => F::search(advancing, text, start),
                Err(error) => Err(error.clone()),
            }
        } else {
            F::search(regex, text, start + text[start..].chars().next()?.len_utf8())
        };
        if let Ok(Some(found)) = &found {
            (from, was_empty) = (Some(found.place().end), found.place().is_empty());
        }
        found.transpose()
    })
}

//! The methods of a compiled pattern, searching from a position. What lies before it still counts for `\b` and `^`.

use std::cell::OnceCell;

use fancy_regex::{Captures, Regex};

use super::matches;
use crate::{intern::StaticStrings, language::prelude::*, types::ReMatch};

/// The pattern as it must start at the position, and as it must also end at the end. Each is compiled when first used.
#[derive(Debug, Clone, Default)]
pub(crate) struct Anchored([OnceCell<Regex>; 2]);

impl Anchored {
    fn of(&self, regex: &Regex, is_whole: bool) -> RunResult<&Regex> {
        let cell = &self.0[usize::from(is_whole)];
        if let Some(anchored) = cell.get() {
            return Ok(anchored);
        }
        let source = format!("\\G(?:{}(?x)\n){}", regex.as_str(), if is_whole { "\\z" } else { "" });
        let anchored = Regex::new(&source).map_err(ExcType::re_pattern_error)?;
        Ok(cell.get_or_init(|| anchored))
    }
}

impl VM<'_> {
    /// `position` counts characters. It gives nothing for any other method or arguments.
    pub(crate) fn search_from(
        &self,
        regex: &Regex,
        anchored: &Anchored,
        method: Option<StaticStrings>,
        args: &ArgValues,
    ) -> RunResult<Option<Value>> {
        use StaticStrings::{Finditer, Fullmatch, Match, Search};
        let (Some(method @ (Finditer | Fullmatch | Match | Search)), ArgValues::Two(subject, Value::Int(position))) =
            (method, args)
        else {
            return Ok(None);
        };
        let (text, position) = (subject.to_str(self)?, usize::try_from(*position).unwrap_or(0));
        let (start, is_ascii) = match self.data(subject) {
            Some(HeapData::Str(text)) => (text.between(0..position).len(), text.is_ascii()),
            _ => (text.char_indices().nth(position).map_or(text.len(), |(offset, _)| offset), text.is_ascii()),
        };
        let build = |found: &Captures<'_>| {
            self.allocate(HeapData::ReMatch(Box::new(ReMatch::from_captures(
                found,
                self.own(subject),
                is_ascii,
                regex,
            ))))
        };
        if method != Finditer {
            let regex = if method == Search { regex } else { anchored.of(regex, method == Fullmatch)? };
            let found = regex.captures_from_pos(text, start).map_err(ExcType::re_pattern_error)?;
            return Ok(Some(found.map_or(Value::None, |found| build(&found))));
        }
        let mut all = Vec::new();
        for (count, found) in matches::all_from::<Captures>(regex, text, start).enumerate() {
            self.heap.tracker.check_memory_time_every(count)?;
            all.push(found.map_err(ExcType::re_pattern_error)?);
        }
        Ok(Some(self.list(all.iter().map(build))))
    }
}

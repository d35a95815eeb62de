//! The way from a position in rewritten source back to what the user wrote.

use monty_types::{CodeLoc, StackFrame};
use ruff_text_size::{TextRange, TextSize};
use serde::{Deserialize, Serialize};

/// A stretch of one rewritten line: its line and column, and the user's bytes that it stands for.
/// An `end` of zero marks a copy, in which columns correspond one to one.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct Stretch(u32, u32, u32, u32);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SourceMap {
    source: String,
    stretches: Vec<Stretch>,
}

impl SourceMap {
    /// Moves a frame to the user's source.
    pub fn restore(&self, frame: &mut StackFrame) {
        let start = self.offset(frame.start, false);
        let end = self.offset(frame.end, true).max(start);
        let restored = frame_at(&self.source, TextRange::new(start, end));
        (frame.start, frame.end, frame.preview_line) = (restored.start, restored.end, restored.preview_line);
    }

    fn offset(&self, place: CodeLoc, is_end: bool) -> TextSize {
        // An end lies just past its last character, so it belongs to the stretch that holds that one.
        let inside = (place.line, place.column.saturating_sub(is_end.into()));
        let after = self.stretches.partition_point(|stretch| (stretch.0, stretch.1) <= inside);
        match self.stretches.get(after.saturating_sub(1)) {
            Some(&Stretch(_, column, start, 0)) => {
                let rest = self.source.get(start as usize..).unwrap_or("");
                let skipped = rest.chars().take(place.column.saturating_sub(column) as usize);
                TextSize::new(start) + skipped.map(TextSize::of).sum::<TextSize>()
            }
            Some(&Stretch(_, _, start, end)) => TextSize::new(if is_end { end } else { start }),
            None => TextSize::new(0),
        }
    }
}

/// A frame for a range of `source`, laid out as the engine's own are.
fn frame_at(source: &str, range: TextRange) -> StackFrame {
    let locate = |offset: TextSize| {
        let before = source.get(..offset.to_usize()).unwrap_or(source);
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        (CodeLoc::new(count(before.matches('\n')), count(before[line_start..].chars())), line_start)
    };
    let ((start, first), (end, _)) = (locate(range.start()), locate(range.end()));
    let lines: Vec<&str> = source[first..].lines().take((end.line - start.line + 1) as usize).collect();
    let indent = |line: &&str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shared =
        if lines.len() > 1 { lines.iter().filter(|line| !line.trim().is_empty()).map(indent).min() } else { None };
    let preview: Vec<&str> = lines.iter().map(|line| line.get(shared.unwrap_or(0)..).unwrap_or("")).collect();
    StackFrame {
        filename: String::new(),
        start,
        end,
        frame_name: None,
        preview_line: Some(preview.join("\n").into()),
        hide_caret: false,
        hide_frame_name: false,
    }
}

fn count(items: impl Iterator) -> u32 {
    u32::try_from(items.count()).unwrap_or(u32::MAX)
}

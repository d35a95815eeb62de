//! Finds the code whose failure the script itself expects.

use ruff_python_ast::{
    Stmt,
    statement_visitor::{StatementVisitor, walk_stmt},
};
use ruff_text_size::{Ranged, TextRange};

#[derive(Default)]
struct TryBodies(Vec<TextRange>);

impl StatementVisitor<'_> for TryBodies {
    fn visit_stmt(&mut self, statement: &Stmt) {
        if let Stmt::Try(block) = statement
            && !block.handlers.is_empty()
            && let Some(last) = block.body.last()
        {
            self.0.push(TextRange::new(block.start(), last.end()));
        }
        walk_stmt(self, statement);
    }
}

/// The first and last line of every `try` body that has a handler.
pub fn lines(source: &str) -> Vec<[usize; 2]> {
    let Ok(module) = ruff_python_parser::parse_module(source) else {
        return Vec::new();
    };
    let mut bodies = TryBodies::default();
    bodies.visit_body(module.suite());
    let breaks: Vec<usize> = source.match_indices('\n').map(|(offset, _)| offset).collect();
    let line_at = |offset: usize| breaks.partition_point(|&at| at < offset) + 1;
    bodies.0.iter().map(|range| [line_at(range.start().into()), line_at(range.end().into())]).collect()
}

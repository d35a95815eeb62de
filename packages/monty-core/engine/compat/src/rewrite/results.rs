//! Keeps a feed's last value for `result_text`, once the session can hold instances with a `__repr__`.

use ruff_python_ast::Stmt;

use super::Rewriter;
use crate::knowledge::{ITERATORS, REPRS};

impl<'a> Rewriter<'a, '_> {
    pub(super) fn last_statement(&mut self, statement: &'a Stmt) {
        let has_reprs = self.has(REPRS) || self.has(ITERATORS) || self.knows_subclasses();
        match statement {
            Stmt::Expr(last) if has_reprs && self.input.file.is_none() => {
                let value = self.operand(&last.value);
                self.line(last, "$keep_result(%)", [value]);
                self.output.keeps_result = true;
            }
            _ => self.statement(statement),
        }
    }
}

//! `del`.

use ruff_python_ast::{self as ast, Expr};
use ruff_text_size::Ranged;

use super::Rewriter;
use crate::text::Text;

impl<'a> Rewriter<'a, '_> {
    pub(super) fn delete(&mut self, target: &'a Expr) {
        match target {
            Expr::Tuple(ast::ExprTuple { elts, .. }) | Expr::List(ast::ExprList { elts, .. }) => {
                elts.iter().for_each(|item| self.delete(item));
            }
            Expr::Name(name) => {
                // Leaving a handler is the one thing that unbinds a name. Reading it first raises if it is not bound.
                self.emit(Text::copy(name.range()));
                self.suite(name, "try:", [], |this| this.line(name, "raise $any_error", []));
                self.suite(name, &format!("except $any_error as {}:", name.id), [], |_| {});
            }
            Expr::Subscript(subscript) => {
                let parts = [self.operand(&subscript.value), self.index(&subscript.slice)];
                self.line(target, "$delete_item(%, %)", parts);
            }
            Expr::Attribute(attribute) => {
                let owner = self.operand(&attribute.value);
                self.line(target, &format!("$delete_attribute(%, '{}')", self.mangled(&attribute.attr)), [owner]);
            }
            _ => self.refuse(target, "this cannot be deleted; delete a name, an item or a slice"),
        }
    }

    /// What stands between square brackets, as a value.
    pub(super) fn index(&mut self, index: &'a Expr) -> Text {
        let text = self.expression(index);
        self.fill(index, "$subscript[%]", [text])
    }
}

//! `del`.

use ruff_python_ast::{self as ast, Expr};
use ruff_text_size::{Ranged, TextRange};

use super::Rewriter;
use crate::text::Text;

impl<'a> Rewriter<'a, '_> {
    pub(super) fn delete(&mut self, target: &'a Expr) {
        match target {
            Expr::Tuple(ast::ExprTuple { elts, .. }) | Expr::List(ast::ExprList { elts, .. }) => {
                elts.iter().for_each(|item| self.delete(item));
            }
            Expr::Name(name) => {
                // Reading it first raises if it is not bound.
                self.emit(Text::copy(name.range()));
                self.unbind(name.range(), &name.id);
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

    /// Leaving a handler is the one thing that unbinds a name.
    pub(super) fn unbind(&mut self, at: TextRange, name: &str) {
        self.suite(at, "try:", [], |this| this.line(at, "raise $any_error", []));
        self.suite(at, &format!("except $any_error as {name}:"), [], |_| {});
    }

    /// What stands between square brackets, as a value.
    pub(super) fn index(&mut self, index: &'a Expr) -> Text {
        let text = self.expression(index);
        self.fill(index, "$subscript[%]", [text])
    }
}

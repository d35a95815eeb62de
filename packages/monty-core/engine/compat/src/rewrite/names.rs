//! Works out which builtin or imported thing a name stands for.

use ruff_python_ast::Expr;

use super::Rewriter;

impl Rewriter<'_, '_> {
    /// The dotted name of what an expression refers to, such as `json.dumps`. A name that nothing binds is taken for a
    /// builtin, though it may be a host function or an earlier feed's variable.
    pub(super) fn resolve(&self, expression: &Expr) -> Option<String> {
        match expression {
            Expr::Name(name) => self.resolve_name(&name.id),
            Expr::Attribute(attribute) => {
                let owner = self.resolve(&attribute.value).filter(|owner| !owner.starts_with("builtins."))?;
                Some(format!("{owner}.{}", attribute.attr))
            }
            _ => None,
        }
    }

    pub(super) fn is(&self, expression: &Expr, path: &str) -> bool {
        self.resolve(expression).is_some_and(|found| found == path)
    }

    fn resolve_name(&self, name: &str) -> Option<String> {
        for (depth, scope) in self.scopes.iter().rev().enumerate() {
            // A class's names are not seen from its methods, and before they are bound it sees the outer ones.
            if scope.is_class && (depth > 0 || !scope.bindings.binds(name)) {
                continue;
            }
            if scope.bindings.assigned.contains(name) {
                return None;
            }
            if let Some(path) = scope.bindings.imported.get(name) {
                return Some(path.clone());
            }
        }
        if self.input.file.is_none() {
            if let Some(path) = self.input.imports.get(name) {
                return Some(path.clone());
            }
            if self.input.shadowed.contains(name) {
                return None;
            }
        }
        Some(format!("builtins.{name}"))
    }

    /// `_Class__name` for a private name inside a class, which the engine leaves as it is.
    pub(super) fn mangled(&self, name: &str) -> String {
        match self.classes.last() {
            Some(class) if name.starts_with("__") && !name.ends_with("__") && !crate::is_hidden(name) => {
                format!("_{}{name}", class.name.trim_start_matches('_'))
            }
            _ => name.to_owned(),
        }
    }
}

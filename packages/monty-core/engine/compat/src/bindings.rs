//! The names that one scope binds.

use std::collections::{BTreeMap, BTreeSet};

use ruff_python_ast::{
    self as ast, Expr, Pattern, Stmt,
    visitor::{self, Visitor},
};

#[derive(Default, Clone)]
pub struct Bindings<'a> {
    /// Bound by anything but an import.
    pub assigned: BTreeSet<&'a str>,
    /// Bound by an import, with the dotted name of what was imported.
    pub imported: BTreeMap<&'a str, String>,
    /// Declared `global` or `nonlocal`.
    outer: Vec<&'a str>,
    pub yields: bool,
}

impl<'a> Bindings<'a> {
    pub fn of(body: &'a [Stmt]) -> Self {
        let mut bindings = Self::default();
        bindings.visit_body(body);
        for name in &bindings.outer {
            bindings.assigned.remove(name);
            bindings.imported.remove(name);
        }
        bindings
    }

    pub fn of_targets(targets: impl IntoIterator<Item = &'a Expr>) -> Self {
        let mut bindings = Self::default();
        targets.into_iter().for_each(|target| bindings.visit_expr(target));
        bindings
    }

    pub fn with_parameters(mut self, parameters: &'a ast::Parameters) -> Self {
        self.assigned.extend(parameters.iter().map(|parameter| parameter.name().as_str()));
        self
    }

    pub fn binds(&self, name: &str) -> bool {
        self.assigned.contains(name) || self.imported.contains_key(name)
    }

    pub fn import(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::Import(import) => {
                for alias in &import.names {
                    let top = alias.name.as_str().split('.').next().unwrap_or_default();
                    let (name, path) =
                        alias.asname.as_ref().map_or((top, top), |name| (name.as_str(), alias.name.as_str()));
                    self.imported.insert(name, path.to_owned());
                }
            }
            Stmt::ImportFrom(import) => {
                let module = import.module.as_ref().map_or("", ast::Identifier::as_str);
                for alias in &import.names {
                    self.imported
                        .insert(alias.asname.as_ref().unwrap_or(&alias.name), format!("{module}.{}", alias.name));
                }
            }
            _ => {}
        }
    }
}

impl<'a> Visitor<'a> for Bindings<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(ast::StmtFunctionDef { name, .. }) | Stmt::ClassDef(ast::StmtClassDef { name, .. }) => {
                self.assigned.insert(name);
            }
            Stmt::Import(_) | Stmt::ImportFrom(_) => self.import(statement),
            Stmt::Global(ast::StmtGlobal { names, .. }) | Stmt::Nonlocal(ast::StmtNonlocal { names, .. }) => {
                self.outer.extend(names.iter().map(ast::Identifier::as_str));
            }
            _ => visitor::walk_stmt(self, statement),
        }
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) if !name.ctx.is_load() => {
                self.assigned.insert(&name.id);
            }
            Expr::Lambda(_) => {}
            _ => {
                self.yields |= matches!(expression, Expr::Yield(_) | Expr::YieldFrom(_));
                visitor::walk_expr(self, expression);
            }
        }
    }

    fn visit_comprehension(&mut self, clause: &'a ast::Comprehension) {
        std::iter::once(&clause.iter).chain(&clause.ifs).for_each(|expression| self.visit_expr(expression));
    }

    fn visit_except_handler(&mut self, handler: &'a ast::ExceptHandler) {
        let ast::ExceptHandler::ExceptHandler(clause) = handler;
        self.assigned.extend(clause.name.as_ref().map(ast::Identifier::as_str));
        visitor::walk_except_handler(self, handler);
    }

    fn visit_pattern(&mut self, pattern: &'a Pattern) {
        if let Pattern::MatchAs(ast::PatternMatchAs { name, .. })
        | Pattern::MatchStar(ast::PatternMatchStar { name, .. })
        | Pattern::MatchMapping(ast::PatternMatchMapping { rest: name, .. }) = pattern
        {
            self.assigned.extend(name.as_ref().map(ast::Identifier::as_str));
        }
        visitor::walk_pattern(self, pattern);
    }
}

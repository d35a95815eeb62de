//! The names that code defines.

use std::collections::BTreeSet;

use ruff_python_ast::{
    Expr, Stmt,
    statement_visitor::{StatementVisitor, walk_stmt},
};

/// What stubs declare at their top level. What they import is left out.
pub fn declared(stubs: &str) -> Vec<String> {
    let Ok(module) = ruff_python_parser::parse_module(stubs) else {
        return Vec::new();
    };
    let name_of = |target: &Expr| target.as_name_expr().map(|name| name.id.to_string());
    let mut names = Vec::new();
    for statement in module.suite() {
        match statement {
            Stmt::FunctionDef(function) => names.push(function.name.to_string()),
            Stmt::ClassDef(class) => names.push(class.name.to_string()),
            Stmt::TypeAlias(alias) => names.extend(name_of(&alias.name)),
            Stmt::AnnAssign(assignment) => names.extend(name_of(&assignment.target)),
            Stmt::Assign(assignment) => names.extend(assignment.targets.iter().filter_map(name_of)),
            _ => {}
        }
    }
    names
}

/// The functions and methods, at any depth.
pub fn functions(body: &[Stmt]) -> BTreeSet<String> {
    let mut functions = Functions::default();
    functions.visit_body(body);
    functions.0
}

#[derive(Default)]
struct Functions(BTreeSet<String>);

impl StatementVisitor<'_> for Functions {
    fn visit_stmt(&mut self, statement: &Stmt) {
        self.0.extend(statement.as_function_def_stmt().map(|function| function.name.to_string()));
        walk_stmt(self, statement);
    }
}

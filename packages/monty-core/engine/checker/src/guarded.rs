//! Finds the code whose faults need not fail the script: it expects them, or never evaluates that code.

use std::collections::HashMap;

use ruff_python_ast::{
    ExceptHandler, Expr, Stmt,
    visitor::{Visitor, walk_expr, walk_stmt},
};
use ruff_text_size::{Ranged, TextRange, TextSize};

#[derive(Default)]
struct Survey<'a> {
    guarded: Vec<TextRange>,
    /// Functions and classes with no decorator, which run only if something names them.
    definitions: Vec<(&'a str, TextRange)>,
    mentions: HashMap<&'a str, Vec<TextSize>>,
}

impl<'a> Visitor<'a> for Survey<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::Try(block) if !block.handlers.is_empty() => {
                self.guard(&block.body);
                let caught = block.handlers.iter().filter_map(|ExceptHandler::ExceptHandler(it)| it.type_.as_deref());
                self.guarded.extend(caught.map(Ranged::range));
            }
            Stmt::If(branch) if last_name(&branch.test) == Some("TYPE_CHECKING") => self.guard(&branch.body),
            Stmt::FunctionDef(function) if function.decorator_list.is_empty() && !function.name.starts_with("__") => {
                self.definitions.extend(span(&function.body).map(|body| (function.name.as_str(), body)));
            }
            Stmt::ClassDef(class) if class.decorator_list.is_empty() => {
                let methods = class.body.iter().filter_map(Stmt::as_function_def_stmt);
                self.definitions.extend(methods.filter_map(|method| Some((class.name.as_str(), span(&method.body)?))));
            }
            _ => {}
        }
        walk_stmt(self, statement);
    }

    fn visit_annotation(&mut self, annotation: &'a Expr) {
        self.guarded.push(annotation.range());
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        if let Some(name) = last_name(expression) {
            self.mentions.entry(name).or_default().push(expression.start());
        }
        walk_expr(self, expression);
    }
}

impl Survey<'_> {
    fn guard(&mut self, body: &[Stmt]) {
        self.guarded.extend(span(body));
    }
}

fn span(body: &[Stmt]) -> Option<TextRange> {
    Some(TextRange::new(body.first()?.start(), body.last()?.end()))
}

fn last_name(expression: &Expr) -> Option<&str> {
    match expression {
        Expr::Name(name) => Some(name.id.as_str()),
        Expr::Attribute(attribute) => Some(attribute.attr.as_str()),
        _ => None,
    }
}

/// The stretches of these statements that are guarded.
pub fn stretches(body: &[Stmt]) -> Vec<TextRange> {
    let mut survey = Survey::default();
    survey.visit_body(body);
    let Survey { mut guarded, definitions, mentions } = survey;

    let mut is_guarded = vec![false; span(body).map_or(0, |all| all.end().into()) + 1];
    guarded.iter().for_each(|range| is_guarded[range.start().into()..range.end().into()].fill(true));
    for (name, body) in definitions {
        let is_used = |at: &TextSize| !body.contains(*at) && !is_guarded[usize::from(*at)];
        if !mentions.get(name).is_some_and(|places| places.iter().any(is_used)) {
            guarded.push(body);
        }
    }
    guarded
}

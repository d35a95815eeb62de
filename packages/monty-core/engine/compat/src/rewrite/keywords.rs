//! Arguments that CPython takes by name, and the engine only by position.

use ruff_python_ast as ast;
use ruff_text_size::{Ranged, TextRange, TextSize};

use super::Rewriter;
use crate::{survey::last_name, text::Text};

/// Each function or method, with its parameters in order.
const POSITIONAL_ONLY: [(&str, &[&str]); 8] = [
    ("findall", &["string"]),
    ("finditer", &["string"]),
    ("fullmatch", &["string"]),
    ("hex", &["sep", "bytes_per_sep"]),
    ("match", &["string"]),
    ("most_common", &["n"]),
    ("pow", &["base", "exp", "mod"]),
    ("search", &["string"]),
];

impl Rewriter<'_, '_> {
    /// The removal of each `name=` whose argument already stands in its place.
    pub(super) fn needless_names(&mut self, call: &ast::ExprCall) -> Vec<(TextRange, Text)> {
        let name = last_name(&call.func);
        let is_native = call.func.is_attribute_expr() || self.is(&call.func, "builtins.pow");
        let parameters = POSITIONAL_ONLY.iter().find(|(function, _)| is_native && *function == name);
        let Some((_, parameters)) = parameters.filter(|_| !self.input.survey.definitions.contains_key(name)) else {
            return Vec::new();
        };
        let expected = parameters.iter().skip(call.arguments.args.len());
        let in_place = call.arguments.keywords.iter().zip(expected);
        in_place
            .take_while(|(keyword, parameter)| keyword.arg.as_ref().is_some_and(|it| it.as_str() == **parameter))
            .map(|(keyword, _)| {
                let sign = self.input.source[keyword.range()].find('=').unwrap_or_default();
                let name = TextRange::at(keyword.start(), TextSize::of(&self.input.source[keyword.range()][..=sign]));
                (name, self.replace(keyword, "", []))
            })
            .collect()
    }
}

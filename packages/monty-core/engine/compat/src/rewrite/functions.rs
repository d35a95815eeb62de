//! Prints function definitions. Annotations are left out, since the engine never evaluates them.

use ruff_python_ast as ast;
use ruff_text_size::Ranged;

use super::{Rewriter, Scope, lists};
use crate::{bindings::Bindings, survey::last_name, text::Text};

impl<'a> Rewriter<'a, '_> {
    pub(super) fn function(&mut self, function: &'a ast::StmtFunctionDef) {
        for decorator in &function.decorator_list {
            if lists("cache lru_cache", last_name(&decorator.expression))
                && self.input.survey.read_attributes.contains("__name__")
            {
                self.line(decorator, &format!("@$with_attribute('__name__', '{}')", function.name), []);
            }
            self.decorators(std::slice::from_ref(decorator));
        }
        if let Some(docstring) = self.wanted_docstring(function) {
            self.line(&function.name, "@$with_attribute('__doc__', %)", [docstring]);
        }
        // `singledispatch` is the one thing that reads a parameter's annotation.
        let is_registered = function
            .decorator_list
            .iter()
            .any(|it| it.expression.as_attribute_expr().is_some_and(|it| it.attr.as_str() == "register"));
        if let Some(kind) =
            function.parameters.args.first().and_then(ast::ParameterWithDefault::annotation).filter(|_| is_registered)
        {
            let kind = self.operand(kind);
            self.line(&function.name, "@$with_attribute('__monty_first_type__', %)", [kind]);
        }
        self.undecorated(function, &function.name);
    }

    pub(super) fn decorators(&mut self, decorators: &'a [ast::Decorator]) {
        for decorator in decorators {
            let text = self.operand(&decorator.expression);
            self.line(decorator, "@%", [text]);
        }
    }

    /// Functions have no `__doc__` in the engine, so it is recorded if the feed reads one.
    pub(super) fn wanted_docstring(&mut self, function: &'a ast::StmtFunctionDef) -> Option<Text> {
        let docstring = &function.body.first()?.as_expr_stmt()?.value;
        let is_read = self.input.file.is_none() && self.input.survey.read_attributes.contains("__doc__");
        (is_read && docstring.is_string_literal_expr()).then(|| self.operand(docstring))
    }

    pub(super) fn undecorated(&mut self, function: &'a ast::StmtFunctionDef, name: &str) {
        let parameters = self.parameters(&function.parameters);
        let bindings = Bindings::of(&function.body).with_parameters(&function.parameters);
        let is_generator = bindings.yields;
        let first = function.parameters.posonlyargs.iter().chain(&function.parameters.args).next();
        let scope = Scope { bindings, receiver: first.map(|it| it.parameter.name.as_str()), ..Scope::default() };
        let keyword = if function.is_async && !is_generator { "async def" } else { "def" };
        self.suite(&function.name, &format!("{keyword} {name}(%):"), [parameters], |this| {
            this.within(scope, |this| {
                this.exit_prologue(function);
                if is_generator { this.generator(function) } else { this.block(&function.body) }
            });
        });
    }

    fn parameters(&mut self, parameters: &'a ast::Parameters) -> Text {
        let range = parameters.range();
        let mut parts = self.with_defaults(&parameters.posonlyargs);
        if !parts.is_empty() {
            parts.push(Text::made(range, "/"));
        }
        parts.extend(self.with_defaults(&parameters.args));
        match &parameters.vararg {
            Some(rest) => parts.push(Text::made(range, format!("*{}", rest.name))),
            None if !parameters.kwonlyargs.is_empty() => parts.push(Text::made(range, "*")),
            None => {}
        }
        parts.extend(self.with_defaults(&parameters.kwonlyargs));
        parts.extend(parameters.kwarg.iter().map(|rest| Text::made(range, format!("**{}", rest.name))));
        Text::join(range, parts, ", ")
    }

    fn with_defaults(&mut self, parameters: &'a [ast::ParameterWithDefault]) -> Vec<Text> {
        let print = |parameter: &'a ast::ParameterWithDefault| {
            let name = Text::copy(parameter.parameter.name.range());
            let Some(default) = &parameter.default else { return name };
            let default = self.operand(default);
            self.fill(parameter, "%=%", [name, default])
        };
        parameters.iter().map(print).collect()
    }
}

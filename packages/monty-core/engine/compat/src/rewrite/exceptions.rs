//! Exception classes. The engine raises only its own types, so an instance travels inside one of those.

use ruff_python_ast::{self as ast, Expr};
use ruff_text_size::Ranged;

use super::Rewriter;
use crate::{knowledge::EXCEPTIONS, text::Text};

/// Whether an expression is certain to give a `str`.
pub(super) fn is_text(expression: &Expr) -> bool {
    match expression {
        Expr::StringLiteral(_) | Expr::FString(_) => true,
        Expr::BinOp(operation) => is_text(&operation.left) || (operation.op.is_add() && is_text(&operation.right)),
        Expr::Call(call) => call
            .func
            .as_attribute_expr()
            .is_some_and(|method| matches!(method.attr.as_str(), "format" | "join") && is_text(&method.value)),
        _ => false,
    }
}

impl<'a> Rewriter<'a, '_> {
    pub(super) fn raise(&mut self, raise: &'a ast::StmtRaise) {
        if raise.cause.is_some() && self.input.survey.read_attributes.contains("__cause__") {
            self.output.learnt.add(EXCEPTIONS);
        }
        match (&raise.exc, self.scope().handling.last().cloned()) {
            (Some(error), _) if self.has(EXCEPTIONS) => {
                let parts: Vec<Text> = [error].into_iter().chain(&raise.cause).map(|it| self.operand(it)).collect();
                self.line(raise, "raise $raising(%)", [Text::join(raise.range(), parts, ", ")]);
            }
            (None, Some(handled)) if self.scope().bindings.yields => {
                self.line(raise, &format!("raise $raising({handled})"), [])
            }
            (None, Some(handled)) => self.line(raise, &format!("$reraising({handled}); raise"), []),
            _ => {
                let text = self.rebuild(raise);
                self.emit(text);
            }
        }
    }

    /// The engine's exceptions take one string at most, and anything else ends the run.
    pub(super) fn new_exception(&mut self, call: &'a ast::ExprCall, path: &str) -> Option<Text> {
        let name = path.strip_prefix("builtins.").filter(|name| name.parse::<monty_types::ExcType>().is_ok());
        let name = name.or_else(|| (path == "json.JSONDecodeError").then_some(path))?;
        match &*call.arguments.args {
            [] => None,
            [only] if is_text(only) => None,
            [only]
                if !only.is_starred_expr()
                    && name != "KeyError"
                    && !self.input.survey.read_attributes.contains("args") =>
            {
                let parts = [Text::copy(call.func.range()), self.operand(only)];
                Some(self.replace(call, "%(f'{%!s}')", parts))
            }
            _ => {
                self.output.learnt.add(EXCEPTIONS);
                let arguments = self.rebuild(&call.arguments);
                Some(self.fill(call, "$with_any_arguments(%)%", [Text::copy(call.func.range()), arguments]))
            }
        }
    }

    pub(super) fn attempt(&mut self, attempt: &'a ast::StmtTry) {
        if attempt.is_star {
            self.refuse(
                &attempt.handlers[0],
                "`except*` is not supported; catch ExceptionGroup and look at its `exceptions`",
            );
        }
        self.suite(attempt, "try:", [], |this| this.block(&attempt.body));
        self.handlers(attempt, |this, _, handler| this.block(&handler.body));
        self.otherwise(&attempt.orelse);
        if let Some(first) = attempt.finalbody.first() {
            self.suite(first, "finally:", [], |this| this.block(&attempt.finalbody));
        }
    }

    /// Prints the `except` clauses, leaving the body of each to `body`.
    pub(super) fn handlers(
        &mut self,
        attempt: &'a ast::StmtTry,
        mut body: impl FnMut(&mut Self, usize, &'a ast::ExceptHandlerExceptHandler),
    ) {
        let handlers = attempt.handlers.iter().map(|ast::ExceptHandler::ExceptHandler(handler)| handler);
        let Some(first) = attempt.handlers.first() else { return };
        if !self.has(EXCEPTIONS) {
            for (index, handler) in handlers.enumerate() {
                let kinds = handler.type_.as_ref().map(|kinds| self.operand(kinds));
                let name = handler.name.as_ref().map_or(String::new(), |name| format!(" as {name}"));
                let header = if kinds.is_some() { format!("except %{name}:") } else { "except:".to_owned() };
                self.suite(handler, &header, kinds, |this| body(this, index, handler));
            }
            return;
        }
        let caught = self.temporary();
        self.suite(first, &format!("except $any_error as {caught}:"), [], |this| {
            this.line(first, &format!("{caught} = $caught({caught})"), []);
            this.scope().handling.push(caught.clone());
            for (index, handler) in handlers.enumerate() {
                let test = match &handler.type_ {
                    Some(kinds) => {
                        let text = this.operand(kinds);
                        this.fill(&**kinds, &format!("$catches({caught}, %)"), [text])
                    }
                    None => this.fill(handler, &format!("$catches({caught}, $any_error)"), []),
                };
                this.suite(handler, if index == 0 { "if %:" } else { "elif %:" }, [test], |this| {
                    if let Some(name) = &handler.name {
                        this.line(name, &format!("{name} = {caught}"), []);
                    }
                    body(this, index, handler);
                });
            }
            this.scope().handling.pop();
            let at =
                first.as_except_handler().and_then(|it| it.type_.as_ref()).map_or(first.range(), |kinds| kinds.range());
            this.line(at, "else: raise", []);
        });
    }

    /// Lets `__exit__` see the instance that was raised, not its carrier.
    pub(super) fn exit_prologue(&mut self, function: &ast::StmtFunctionDef) {
        if !matches!(function.name.as_str(), "__exit__" | "__aexit__") || !self.has(EXCEPTIONS) {
            return;
        }
        let parameters = &function.parameters;
        let names: Vec<&str> =
            parameters.posonlyargs.iter().chain(&parameters.args).map(|it| it.parameter.name.as_str()).collect();
        let line = match (names.as_slice(), &parameters.vararg) {
            ([_, kind, error, ..], _) => format!("{kind}, {error} = $exit_arguments({error})[:2]"),
            ([_, kind], Some(rest)) => format!("{kind}, *{0} = $exit_arguments({0}[0])", rest.name),
            ([_], Some(rest)) => format!("{0} = $exit_arguments({0}[1])", rest.name),
            _ => return,
        };
        self.line(&function.name, &line, []);
    }
}

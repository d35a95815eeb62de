//! Generators, as functions that are called again for each item and skip ahead to where they left off.
//!
//! The body becomes a nested function, and its variables the cells of the outer one, so they outlast each call. Every
//! `yield` is known by its offset in the source. `AT` is zero while running, and otherwise names the `yield` that the
//! function is on its way back to, or is leaving from. Loops and `try` blocks keep their shape.

use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::{Ranged, TextSize};

use super::Rewriter;
use crate::{bindings::Bindings, text::Text};

pub const STEP_PREFIX: &str = "__monty_step_";
const AT: &str = "__monty_at";
const SELF: &str = "__monty_self";

fn yields(body: &[Stmt]) -> bool {
    Bindings::of(body).yields
}

/// Tests for being on the way back into `body`, or, if running, `condition`.
fn entering(body: &[Stmt], condition: &str) -> String {
    format!("({AT} < {} if {AT} else {condition})", u32::from(body.last().map_or(TextSize::new(0), Ranged::end)) + 1)
}

impl<'a> Rewriter<'a, '_> {
    pub(super) fn generator(&mut self, function: &'a ast::StmtFunctionDef) {
        let (name, at) = (&function.name, function.name.range());
        let before = std::mem::take(&mut self.output.text);
        self.indent += 1;
        if ["next(", "StopIteration"].iter().any(|word| self.input.source[function.range()].contains(word)) {
            self.suite(at, "try:", [], |this| this.resumable(&function.body));
            self.line(at, "except StopIteration: raise RuntimeError('generator raised StopIteration')", []);
        } else {
            self.resumable(&function.body);
        }
        self.indent -= 1;
        let body = std::mem::replace(&mut self.output.text, before);

        let scope = self.scope();
        let bound = scope.bindings.assigned.iter().chain(scope.bindings.imported.keys()).copied();
        let cells: Vec<String> = bound.chain(scope.temporaries.iter().map(String::as_str)).map(str::to_owned).collect();
        if !cells.is_empty() {
            self.line(at, &format!("if False: {} = None", cells.join(" = ")), []);
        }
        let (keyword, kind) = if function.is_async { ("async def", "$async_generator") } else { ("def", "$generator") };
        self.suite(at, &format!("{keyword} {STEP_PREFIX}{name}({SELF}, {AT}):"), [], |this| {
            if !cells.is_empty() {
                this.line(at, &format!("nonlocal {}", cells.join(", ")), []);
            }
            this.output.text.append(body);
        });
        self.line(at, &format!("return {kind}({STEP_PREFIX}{name}, '{name}')"), []);
    }

    fn resumable(&mut self, mut body: &'a [Stmt]) {
        while let Some(index) = body.iter().position(|statement| yields(std::slice::from_ref(statement))) {
            if index > 0 {
                self.running(&body[0], |this| this.block(&body[..index]));
            }
            let statement = &body[index];
            let header = format!("if {AT} <= {}:", u32::from(statement.end()));
            self.suite(statement, &header, [], |this| this.yielding_statement(statement));
            body = &body[index + 1..];
        }
        if let Some(first) = body.first() {
            self.running(first, |this| this.block(body));
        }
    }

    fn running(&mut self, node: impl Ranged, body: impl FnOnce(&mut Self)) {
        self.suite(node, &format!("if not {AT}:"), [], body);
    }

    fn resumable_else(&mut self, body: &'a [Stmt]) {
        if let Some(first) = body.first() {
            self.suite(first, "else:", [], |this| this.resumable(body));
        }
    }

    fn yielding_statement(&mut self, statement: &'a Stmt) {
        let is_yield = |value: &Expr| matches!(value, Expr::Yield(_) | Expr::YieldFrom(_));
        let sent = Text::made(statement.range(), format!("{SELF}._sent"));
        match statement {
            Stmt::Expr(ast::StmtExpr { value, .. }) if is_yield(value) => self.pause(value),
            Stmt::Assign(assign) if is_yield(&assign.value) => {
                self.pause(&assign.value);
                assign.targets.iter().for_each(|target| self.assign(target, sent.clone()));
            }
            Stmt::AnnAssign(ast::StmtAnnAssign { target, value: Some(value), .. }) if is_yield(value) => {
                self.pause(value);
                self.assign(target, sent);
            }
            Stmt::AugAssign(assign) if is_yield(&assign.value) && assign.target.is_name_expr() => {
                self.pause(&assign.value);
                let operator = Text::made(assign.range(), assign.op.as_str());
                self.line(assign, "% %= %", [Text::copy(assign.target.range()), operator, sent]);
            }
            Stmt::Return(ast::StmtReturn { value: Some(value), .. }) if is_yield(value) => {
                self.pause(value);
                self.line(statement, "return %", [sent]);
            }
            Stmt::If(branch) => {
                let test = self.condition(&branch.test);
                self.suite(branch, &format!("if {}:", entering(&branch.body, "%")), [test], |this| {
                    this.resumable(&branch.body)
                });
                for clause in &branch.elif_else_clauses {
                    let Some(test) = &clause.test else { return self.resumable_else(&clause.body) };
                    let test = self.condition(test);
                    self.suite(clause, &format!("elif {}:", entering(&clause.body, "%")), [test], |this| {
                        this.resumable(&clause.body)
                    });
                }
            }
            Stmt::While(repeat) => {
                let test = self.condition(&repeat.test);
                self.suite(repeat, &format!("while {}:", entering(&repeat.body, "%")), [test], |this| {
                    this.resumable(&repeat.body)
                });
                self.resumable_else(&repeat.orelse);
            }
            Stmt::For(each) => {
                let mut started = Default::default();
                self.running(each, |this| started = this.start_iteration(each));
                let (advance, item) = started;
                self.suite(each, &format!("while {}:", entering(&each.body, "%")), [advance], |this| {
                    this.running(each, |this| this.assign(&each.target, item));
                    this.resumable(&each.body);
                });
                self.resumable_else(&each.orelse);
            }
            Stmt::With(with) => self.resumable_with(with, &with.items),
            Stmt::Try(attempt) if !attempt.is_star => self.resumable_try(attempt),
            Stmt::Match(choice) => {
                let chosen = self.temporary();
                self.running(choice, |this| {
                    this.line(choice, &format!("{chosen} = None"), []);
                    this.matching(choice, |this, index, case| this.line(case, &format!("{chosen} = {index}"), []));
                });
                for (index, case) in choice.cases.iter().enumerate() {
                    self.suite(case, &format!("if {chosen} == {index}:"), [], |this| this.resumable(&case.body));
                }
            }
            // Printing it as it is refuses the `yield` inside.
            _ => self.statement(statement),
        }
    }

    fn pause(&mut self, expression: &'a Expr) {
        self.running(expression, |this| {
            let value = match expression {
                Expr::YieldFrom(from) => {
                    let source = this.iterable(&from.value);
                    this.fill(expression, &format!("{SELF}._delegate((%))"), [source])
                }
                Expr::Yield(ast::ExprYield { value: Some(value), .. }) => this.operand(value),
                _ => Text::made(expression.range(), "None"),
            };
            this.line(expression, "__monty_item = %", [value]);
            this.line(
                expression,
                &format!("{SELF}._at = {AT} = {}; return __monty_item", u32::from(expression.end())),
                [],
            );
        });
        self.line(expression, &format!("{AT} = 0"), []);
        self.line(expression, &format!("if {SELF}._thrown: raise {SELF}._thrown.pop()"), []);
    }

    fn resumable_with(&mut self, with: &'a ast::StmtWith, items: &'a [ast::WithItem]) {
        let Some((item, rest)) = items.split_first() else { return self.resumable(&with.body) };
        let mut entered = None;
        self.running(item, |this| entered = Some(this.enter(item, with.is_async)));
        if let Some(context) = entered {
            self.exit_after(item, &context, &format!(" and not {AT}"), |this| this.resumable_with(with, rest));
        }
    }

    fn resumable_try(&mut self, attempt: &'a ast::StmtTry) {
        let Some(last) = attempt.finalbody.first() else { return self.resumable_handlers(attempt) };
        self.suite(attempt, "try:", [], |this| this.resumable_handlers(attempt));
        self.suite(last, "finally:", [], |this| this.running(last, |this| this.block(&attempt.finalbody)));
    }

    /// A handler cannot be entered again, so it only notes that it was chosen, and its body follows the `try`.
    fn resumable_handlers(&mut self, attempt: &'a ast::StmtTry) {
        if attempt.handlers.is_empty() {
            return self.resumable(&attempt.body);
        }
        let (chosen, error) = (self.temporary(), self.temporary());
        self.running(attempt, |this| this.line(attempt, &format!("{chosen} = None"), []));
        self.suite(attempt, &format!("if {chosen} is None:"), [], |this| {
            this.suite(attempt, "try:", [], |this| {
                this.suite(attempt, "try:", [], |this| this.resumable(&attempt.body));
                this.suite(attempt, "except $any_error as __monty_error:", [], |this| {
                    this.line(attempt, &format!("{error} = $caught(__monty_error); raise"), []);
                });
            });
            this.handlers(attempt, |this, index, handler| this.line(handler, &format!("{chosen} = {index}"), []));
            this.resumable_else(&attempt.orelse);
        });
        self.scope().handling.push(error.clone());
        for (index, ast::ExceptHandler::ExceptHandler(handler)) in attempt.handlers.iter().enumerate() {
            self.suite(handler, &format!("if {chosen} == {index}:"), [], |this| {
                if let Some(name) = &handler.name {
                    this.running(name, |this| this.line(name, &format!("{name} = {error}"), []));
                }
                this.resumable(&handler.body);
            });
        }
        self.scope().handling.pop();
    }

    /// CPython closes a generator as soon as a loop abandons it, which matters if it has cleaning up to do.
    pub(super) fn leaves_generator_open(&self, each: &ast::StmtFor) -> bool {
        let called = each.iter.as_call_expr().and_then(|call| call.func.as_name_expr());
        let definitions = called.and_then(|name| self.input.survey.definitions.get(name.id.as_str()));
        matches!(definitions.map(Vec::as_slice), Some([Stmt::FunctionDef(function)])
            if function.decorator_list.is_empty()
                && yields(&function.body)
                && ["finally", "with "].iter().any(|word| self.input.source[function.range()].contains(word)))
    }
}

//! Hands each statement to its pass, and prints the compound ones that need none.

use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::Ranged;

use super::{Rewriter, exceptions::is_text};
use crate::{knowledge::ITERATORS, survey::last_name, text::Text};

impl<'a> Rewriter<'a, '_> {
    pub(super) fn block(&mut self, body: &'a [Stmt]) {
        body.iter().for_each(|statement| self.statement(statement));
    }

    pub(super) fn statement(&mut self, statement: &'a Stmt) {
        let is_library = self.input.file.is_some();
        match statement {
            // What only readers and type checkers need stays out of checkpoints.
            Stmt::Expr(docstring) if is_library && docstring.value.is_string_literal_expr() => {}
            Stmt::If(branch) if is_library && last_name(&branch.test) == "TYPE_CHECKING" => {
                branch.elif_else_clauses.iter().for_each(|clause| self.block(&clause.body));
            }
            Stmt::FunctionDef(function) => self.function(function),
            Stmt::ClassDef(class) => self.class(class, None),
            Stmt::Import(_) | Stmt::ImportFrom(_) => self.import(statement),
            Stmt::Delete(delete) => delete.targets.iter().for_each(|target| self.delete(target)),
            Stmt::Raise(raise) => self.raise(raise),
            Stmt::Try(attempt) => self.attempt(attempt),
            Stmt::With(with) => self.with(with, &with.items),
            Stmt::Match(choice) => self.matching(choice, |this, _, case| this.block(&case.body)),
            Stmt::For(each) if each.is_async => self.async_for(each),
            Stmt::For(each) => self.each(each),
            Stmt::While(repeat) => {
                let test = self.condition(&repeat.test);
                self.suite(repeat, "while %:", [test], |this| this.block(&repeat.body));
                self.otherwise(&repeat.orelse);
            }
            Stmt::If(branch) => {
                let test = self.condition(&branch.test);
                self.suite(branch, "if %:", [test], |this| this.block(&branch.body));
                for clause in &branch.elif_else_clauses {
                    let test = clause.test.as_ref().map(|test| self.condition(test));
                    self.suite(clause, if test.is_some() { "elif %:" } else { "else:" }, test, |this| {
                        this.block(&clause.body)
                    });
                }
            }
            Stmt::Assign(assign) => self.assignment(statement, &assign.targets, &assign.value),
            Stmt::AnnAssign(assign) => match &assign.value {
                Some(value) => self.assignment(statement, std::slice::from_ref(&assign.target), value),
                None => self.line(assign, "pass", []),
            },
            Stmt::AugAssign(assign) => self.augmented(assign),
            Stmt::TypeAlias(alias) => {
                let name = last_name(&alias.name);
                self.line(alias, &format!("{name} = $typing__form('{name}')"), []);
            }
            // The engine's exceptions hold only text.
            Stmt::Assert(ast::StmtAssert { test, msg: Some(message), .. }) if !is_text(message) => {
                let parts = [self.condition(test), self.operand(message)];
                let text = self.replace(statement, "assert %, f'{%!s}'", parts);
                self.emit(text);
            }
            Stmt::Assert(assertion) => {
                let text = self.testing(statement, &assertion.test);
                self.emit(text);
            }
            _ => {
                let text = self.rebuild(statement);
                self.emit(text);
            }
        }
    }

    pub(super) fn otherwise(&mut self, body: &'a [Stmt]) {
        if let Some(first) = body.first() {
            self.suite(first, "else:", [], |this| this.block(body));
        }
    }

    pub(super) fn condition(&mut self, test: &'a Expr) -> Text {
        let text = self.test(test);
        self.enclose(test, text)
    }

    fn each(&mut self, each: &'a ast::StmtFor) {
        let iterable =
            if self.changes_own_source(each) { self.expression(&each.iter) } else { self.iterable(&each.iter) };
        let iterable = self.enclose(&each.iter, iterable);
        let closing = self.leaves_generator_open(each).then(|| self.temporary());
        let print = |this: &mut Self, iterable: Text| {
            if this.may_be_lazy(&each.iter) || (each.iter.is_generator_expr() && this.has(ITERATORS)) {
                let started = this.iterate(each, iterable);
                this.as_while(each, started);
            } else if this.is_computed_target(&each.target) {
                let item = this.temporary();
                this.suite(each, &format!("for {item} in %:"), [iterable], |this| {
                    this.assign(&each.target, Text::made(each.target.range(), item.as_str()));
                    this.block(&each.body);
                });
            } else {
                let target = this.operand(&each.target);
                this.suite(each, "for % in %:", [target, iterable], |this| this.block(&each.body));
            }
            this.otherwise(&each.orelse);
        };
        let Some(generator) = closing else { return print(self, iterable) };
        self.line(&*each.iter, &format!("{generator} = %"), [iterable]);
        self.suite(each, "try:", [], |this| print(this, Text::made(each.iter.range(), generator.as_str())));
        self.suite(each, "finally:", [], |this| this.line(&*each.iter, &format!("{generator}.close()"), []));
    }

    fn assignment(&mut self, statement: &'a Stmt, targets: &'a [Expr], value: &'a Expr) {
        self.note_file(&targets[0], value);
        let text = match targets {
            [Expr::Tuple(ast::ExprTuple { elts, .. }) | Expr::List(ast::ExprList { elts, .. })] => {
                // One item too many is enough to fail on, and the iterator may be endless.
                let most = if elts.iter().any(Expr::is_starred_expr) { -1 } else { elts.len().cast_signed() + 1 };
                self.drained_by(value, &format!("$drain((%), {most})"))
            }
            _ => self.expression(value),
        };
        let text = self.enclose(value, text);
        if let [target] = targets
            && !self.is_computed_target(target)
        {
            let target = self.operand(target);
            return self.line(statement, "% = %", [target, text]);
        }
        let name = if targets.iter().any(|target| self.is_computed_target(target)) {
            self.temporary()
        } else {
            let targets: Vec<Text> = targets.iter().map(|target| self.operand(target)).collect();
            return self.line(statement, "% = %", [Text::join(statement.range(), targets, " = "), text]);
        };
        self.line(statement, &format!("{name} = %"), [text]);
        targets.iter().for_each(|target| self.assign(target, Text::made(value.range(), name.as_str())));
    }
}

//! `try`, `with` and `raise`.

use ruff_python_ast::{self as ast, ExceptHandler, Stmt};

use super::{Compiled, Compiler, blocks::Exit};
use crate::bytecode::{builder::JumpLabel, code::HandlerKind, op::Opcode};

impl<'a> Compiler<'a, '_> {
    pub(super) fn raise(&mut self, raise: &'a ast::StmtRaise) -> Compiled {
        let Some(error) = raise.exc.as_deref() else { return self.emit(Opcode::Reraise) };
        self.expression(error)?;
        if let Some(cause) = &raise.cause {
            self.expression(cause)?;
            self.call_definition("core.exceptions.with_cause", 2)?;
        }
        self.locate(error);
        self.emit(Opcode::Raise)
    }

    pub(super) fn try_statement(&mut self, statement: &'a ast::StmtTry) -> Compiled {
        if statement.finalbody.is_empty() {
            return self.try_except(statement);
        }
        self.with_cleanup(Exit::Finally(&statement.finalbody), |compiler| compiler.try_except(statement))
    }

    /// Runs `exit` however `body` ends.
    fn with_cleanup(&mut self, exit: Exit<'a>, body: impl FnOnce(&mut Self) -> Compiled) -> Compiled {
        let region = self.protect(exit, 0, body)?;
        let done = self.frame.code.emit_jump(Opcode::Jump)?;
        self.begin_handler(&region, HandlerKind::Cleanup)?;
        self.handling(false, |compiler| compiler.run_exit(exit))?;
        self.emit(Opcode::Reraise)?;
        self.land([done])?;
        self.run_exit(exit)
    }

    fn try_except(&mut self, statement: &'a ast::StmtTry) -> Compiled {
        if statement.handlers.is_empty() {
            return self.statements(&statement.body);
        }
        let region = self.protect(Exit::Nothing, 0, |compiler| compiler.statements(&statement.body))?;
        self.statements(&statement.orelse)?;
        let mut ends = vec![self.frame.code.emit_jump(Opcode::Jump)?];
        self.begin_handler(&region, HandlerKind::Consuming)?;
        self.handling(statement.is_star, |compiler| {
            if statement.is_star {
                compiler.group_clauses(&statement.handlers)
            } else {
                compiler.clauses(&statement.handlers, &mut ends)
            }
        })?;
        self.land(ends)
    }

    fn clauses(&mut self, clauses: &'a [ExceptHandler], ends: &mut Vec<JumpLabel>) -> Compiled {
        for (index, ExceptHandler::ExceptHandler(clause)) in clauses.iter().enumerate() {
            self.locate(clause);
            let mismatch = match &clause.type_ {
                Some(kinds) => {
                    self.expression(kinds)?;
                    self.emit(Opcode::CheckExcMatch)?;
                    Some(self.frame.code.emit_jump(Opcode::JumpIfFalse)?)
                }
                None if index + 1 < clauses.len() => return Err(self.error("default 'except:' must be last")),
                None => None,
            };
            self.clause_body(clause)?;
            self.emit(Opcode::ClearException)?;
            ends.push(self.frame.code.emit_jump(Opcode::Jump)?);
            self.land(mismatch)?;
        }
        self.emit(Opcode::Reraise)
    }

    /// The exception is on top of the stack.
    fn clause_body(&mut self, clause: &'a ast::ExceptHandlerExceptHandler) -> Compiled {
        let Some(name) = &clause.name else {
            self.emit(Opcode::Pop)?;
            return self.statements(&clause.body);
        };
        self.store_name(name)?;
        self.with_cleanup(Exit::Unbind(name), |compiler| compiler.statements(&clause.body))
    }

    /// A list on the stack keeps what no clause has taken yet, and what the clauses raised.
    fn group_clauses(&mut self, clauses: &'a [ExceptHandler]) -> Compiled {
        self.call_definition("core.groups.begin_handling", 1)?;
        for ExceptHandler::ExceptHandler(clause) in clauses {
            self.emit(Opcode::Dup)?;
            self.optional(clause.type_.as_deref())?;
            self.call_definition("core.groups.take_matching", 2)?;
            let mismatch = self.take_if_found()?;
            let region = self.protect(Exit::Nothing, 1, |compiler| compiler.clause_body(clause))?;
            let done = self.frame.code.emit_jump(Opcode::Jump)?;
            self.begin_handler(&region, HandlerKind::Consuming)?;
            self.emit(Opcode::ClearException)?;
            self.frame.code.emit_u8(Opcode::ListAppend, 0)?;
            let raised = self.frame.code.emit_jump(Opcode::Jump)?;
            self.land([mismatch])?;
            self.emit(Opcode::Pop)?;
            self.land([done, raised])?;
        }
        self.call_definition("core.groups.end_handling", 1)?;
        let is_handled = self.frame.code.emit_jump(Opcode::JumpIfTrue)?;
        self.emit(Opcode::Reraise)?;
        self.land([is_handled])?;
        self.emit(Opcode::ClearException)
    }

    /// The bound `__exit__` stays on the stack while the body runs.
    pub(super) fn with_statement(&mut self, items: &'a [ast::WithItem], body: &'a [Stmt], is_async: bool) -> Compiled {
        let Some((item, rest)) = items.split_first() else { return self.statements(body) };
        self.expression(&item.context_expr)?;
        self.call_definition(if is_async { "core.managers.enter_async" } else { "core.managers.enter" }, 1)?;
        self.frame.code.emit_u8(Opcode::UnpackSequence, 2)?;
        if is_async {
            self.await_top()?;
        }
        let exit = Exit::Manager { is_async };
        let region = self.protect(exit, 1, |compiler| {
            match &item.optional_vars {
                Some(target) => compiler.store(target)?,
                None => compiler.emit(Opcode::Pop)?,
            }
            compiler.with_statement(rest, body, is_async)
        })?;
        self.locate(&item.context_expr);
        self.run_exit(exit)?;
        let done = self.frame.code.emit_jump(Opcode::Jump)?;

        self.begin_handler(&region, HandlerKind::Consuming)?;
        self.call_definition("core.managers.exit_with_error", 2)?;
        if is_async {
            self.handling(false, Self::await_top)?;
        }
        let is_swallowed = self.frame.code.emit_jump(Opcode::JumpIfTrue)?;
        self.emit(Opcode::Reraise)?;
        self.land([is_swallowed])?;
        self.emit(Opcode::ClearException)?;
        self.land([done])
    }
}

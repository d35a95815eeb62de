//! Assignments, loops, conditions and imports.

use ruff_python_ast::{self as ast, Expr, Operator, Stmt};

use super::{
    Compiled, Compiler, Mode,
    scopes::{ScopeKind, bound_by},
};
use crate::{
    builtins::Builtins,
    bytecode::{builder::JumpLabel, op::Opcode},
    exception_private::ExcType,
    language::{
        function_info::{FunctionKind, Origin},
        library,
    },
    value::Value,
};

const FUTURE_FEATURES: &str = "nested_scopes generators division absolute_import with_statement print_function \
                               unicode_literals generator_stop annotations";

impl<'a> Compiler<'a, '_> {
    pub(super) fn statements(&mut self, body: &'a [Stmt]) -> Compiled {
        for statement in body {
            if self.frame.code.is_dead() {
                break;
            }
            self.locate(statement);
            self.statement(statement)?;
        }
        Ok(())
    }

    fn statement(&mut self, statement: &'a Stmt) -> Compiled {
        match statement {
            Stmt::Expr(ast::StmtExpr { value, .. }) if value.is_literal_expr() => Ok(()),
            Stmt::Expr(ast::StmtExpr { value, .. }) => {
                self.expression(value)?;
                self.emit(Opcode::Pop)
            }
            Stmt::Assign(assignment) => self.assign(&assignment.targets, &assignment.value),
            Stmt::AnnAssign(assignment) => self.annotated_assignment(assignment),
            Stmt::AugAssign(assignment) => self.augmented_assignment(assignment),
            Stmt::Delete(deletion) => deletion.targets.iter().try_for_each(|target| self.delete(target)),
            Stmt::If(statement) => self.if_statement(statement),
            Stmt::While(statement) => self.while_loop(statement),
            Stmt::For(statement) => self.for_loop(statement),
            Stmt::Break(_) => self.break_loop(),
            Stmt::Continue(_) => self.continue_loop(),
            Stmt::Return(statement) => match self.scopes[self.frame.scope].kind {
                ScopeKind::Function if statement.value.is_some() && self.frame.kind == FunctionKind::AsyncGenerator => {
                    Err(self.error("'return' with value in async generator"))
                }
                ScopeKind::Function => self.return_value(statement.value.as_deref()),
                ScopeKind::Module if self.source.mode == Mode::Feed => self.return_value(statement.value.as_deref()),
                _ => Err(self.error("'return' outside function")),
            },
            Stmt::Raise(raise) => self.raise(raise),
            Stmt::Try(statement) => self.try_statement(statement),
            Stmt::With(with) => {
                self.require_async(with.is_async, "'async with' outside async function")?;
                self.with_statement(&with.items, &with.body, with.is_async)
            }
            Stmt::Assert(assertion) => self.assertion(assertion),
            Stmt::Match(statement) => self.match_statement(statement),
            Stmt::FunctionDef(function) => self.function_definition(function),
            Stmt::ClassDef(class) => self.class_definition(class),
            Stmt::TypeAlias(alias) => self.type_alias(alias),
            Stmt::Import(import) => import.names.iter().try_for_each(|alias| self.import(alias)),
            Stmt::ImportFrom(import) => self.import_from(import),
            Stmt::Global(_) | Stmt::Nonlocal(_) | Stmt::Pass(_) => Ok(()),
            Stmt::IpyEscapeCommand(_) => Err(self.refusal("IPython escape commands")),
        }
    }

    fn assign(&mut self, targets: &'a [Expr], value: &'a Expr) -> Compiled {
        // `a, b = b, a` needs no tuple.
        if let ([Expr::Tuple(targets)], Expr::Tuple(values)) = (targets, value)
            && targets.len() == 2
            && values.len() == 2
            && !targets.iter().chain(values).any(Expr::is_starred_expr)
        {
            values.iter().try_for_each(|value| self.expression(value))?;
            self.emit(Opcode::Rot2)?;
            return targets.iter().try_for_each(|target| self.store(target));
        }
        self.expression(value)?;
        for (index, target) in targets.iter().enumerate() {
            if index + 1 < targets.len() {
                self.emit(Opcode::Dup)?;
            }
            self.store(target)?;
        }
        Ok(())
    }

    fn annotated_assignment(&mut self, assignment: &'a ast::StmtAnnAssign) -> Compiled {
        if let Some(value) = &assignment.value {
            self.expression(value)?;
            self.store(&assignment.target)?;
        }
        if let (Expr::Name(name), true) = (&*assignment.target, assignment.simple)
            && self.scopes[self.frame.scope].kind == ScopeKind::Class
        {
            self.annotate_class(&name.id, &assignment.annotation)?;
        }
        Ok(())
    }

    fn augmented_assignment(&mut self, assignment: &'a ast::StmtAugAssign) -> Compiled {
        let target = &*assignment.target;
        match target {
            Expr::Attribute(attribute) => {
                self.expression(&attribute.value)?;
                self.emit(Opcode::Dup)?;
                self.locate(target);
                self.emit_attribute(Opcode::LoadAttr, &attribute.attr)?;
            }
            Expr::Subscript(subscript) => {
                self.expression(&subscript.value)?;
                self.expression(&subscript.slice)?;
                self.emit(Opcode::Dup2)?;
                self.locate(target);
                self.emit(Opcode::BinarySubscr)?;
            }
            _ => self.expression(target)?,
        }
        self.expression(&assignment.value)?;
        self.locate(assignment);
        self.emit(match assignment.op {
            Operator::Add => Opcode::InplaceAdd,
            Operator::Sub => Opcode::InplaceSub,
            Operator::Mult => Opcode::InplaceMul,
            Operator::MatMult => Opcode::InplaceMatMul,
            Operator::Div => Opcode::InplaceDiv,
            Operator::Mod => Opcode::InplaceMod,
            Operator::Pow => Opcode::InplacePow,
            Operator::LShift => Opcode::InplaceLShift,
            Operator::RShift => Opcode::InplaceRShift,
            Operator::BitOr => Opcode::InplaceOr,
            Operator::BitXor => Opcode::InplaceXor,
            Operator::BitAnd => Opcode::InplaceAnd,
            Operator::FloorDiv => Opcode::InplaceFloorDiv,
        })?;
        self.locate(target);
        match target {
            Expr::Attribute(attribute) => {
                self.emit(Opcode::Rot2)?;
                self.emit_attribute(Opcode::StoreAttr, &attribute.attr)
            }
            Expr::Subscript(_) => {
                self.emit(Opcode::Rot3)?;
                self.emit(Opcode::StoreSubscr)
            }
            _ => self.store(target),
        }
    }

    fn if_statement(&mut self, statement: &'a ast::StmtIf) -> Compiled {
        let rest = statement.elif_else_clauses.iter().map(|clause| (clause.test.as_ref(), &clause.body));
        let mut ends = Vec::new();
        for (index, (test, body)) in [(Some(&*statement.test), &statement.body)].into_iter().chain(rest).enumerate() {
            let skips = test.map_or(Ok(Vec::new()), |test| self.jump_if(test, false))?;
            self.statements(body)?;
            if index < statement.elif_else_clauses.len() {
                ends.push(self.frame.code.emit_jump(Opcode::Jump)?);
            }
            self.land(skips)?;
        }
        self.land(ends)
    }

    fn while_loop(&mut self, statement: &'a ast::StmtWhile) -> Compiled {
        let start = self.frame.code.current_jump_target();
        let ends = self.jump_if(&statement.test, false)?;
        let breaks = self.loop_body(start, false, &statement.body)?;
        self.land(ends)?;
        self.statements(&statement.orelse)?;
        self.land(breaks)
    }

    fn for_loop(&mut self, statement: &'a ast::StmtFor) -> Compiled {
        self.require_async(statement.is_async, "'async for' outside async function")?;
        self.iterator_of(&statement.iter, statement.is_async)?;
        let start = self.frame.code.current_jump_target();
        let end = self.next_item(statement.is_async)?;
        self.store(&statement.target)?;
        let breaks = self.loop_body(start, true, &statement.body)?;
        self.end_iteration(end, statement.is_async)?;
        self.statements(&statement.orelse)?;
        self.land(breaks)
    }

    pub(super) fn iterator_of(&mut self, iterable: &'a Expr, is_async: bool) -> Compiled {
        self.expression(iterable)?;
        self.locate(iterable);
        if is_async { self.call_definition("core.coroutines.iterate_async", 1) } else { self.emit(Opcode::GetIter) }
    }

    /// Puts the next item above the iterator. The jump is taken when there is none.
    pub(super) fn next_item(&mut self, is_async: bool) -> Compiled<JumpLabel> {
        if !is_async {
            return self.frame.code.emit_jump(Opcode::ForIter);
        }
        self.emit(Opcode::Dup)?;
        self.call_definition("core.coroutines.next_async", 1)?;
        self.await_top()?;
        self.take_if_found()
    }

    pub(super) fn end_iteration(&mut self, end: JumpLabel, is_async: bool) -> Compiled {
        self.land([end])?;
        (0..if is_async { 2 } else { 0 }).try_for_each(|_| self.emit(Opcode::Pop))
    }

    fn assertion(&mut self, assertion: &'a ast::StmtAssert) -> Compiled {
        let passes = self.jump_if(&assertion.test, true)?;
        self.load_constant(Value::Builtin(Builtins::ExcType(ExcType::AssertionError)))?;
        if let Some(message) = &assertion.msg {
            self.expression(message)?;
            self.frame.code.emit_u8(Opcode::CallFunction, 1)?;
        }
        self.locate(&*assertion.test);
        self.emit(Opcode::Raise)?;
        self.land(passes)
    }

    /// The library may import its own modules where the script may not.
    fn call_importer(&mut self, key: &str, module: &str, level: u32) -> Compiled {
        self.load_text(module)?;
        self.load_int(level.into())?;
        self.emit(if self.source.origin == Origin::Script { Opcode::LoadTrue } else { Opcode::LoadFalse })?;
        self.call_definition(key, 3)
    }

    fn import(&mut self, alias: &'a ast::Alias) -> Compiled {
        let key = if alias.asname.is_some() { "core.imports.import_module" } else { "core.imports.import_package" };
        self.call_importer(key, &alias.name, 0)?;
        self.store_name(bound_by(alias))
    }

    fn import_from(&mut self, import: &'a ast::StmtImportFrom) -> Compiled {
        let module = import.module.as_ref().map_or("", ast::Identifier::as_str);
        if import.level == 0 && module == "__future__" {
            return import.names.iter().try_for_each(|feature| self.future_feature(feature));
        }
        if import.level == 0 && self.source.origin != Origin::Script && library::is_lazy_module(module) {
            return import.names.iter().try_for_each(|alias| {
                self.emit_named(Opcode::LoadDefinition, &format!("{module}.{}", alias.name))?;
                self.store_name(bound_by(alias))
            });
        }
        self.call_importer("core.imports.import_module", module, import.level)?;
        for alias in &import.names {
            self.emit(Opcode::Dup)?;
            if alias.name.as_str() != "*" {
                self.load_text(&alias.name)?;
                self.call_definition("core.imports.import_from", 2)?;
                self.store_name(bound_by(alias))?;
            } else if self.frame.scope == 0 {
                self.call_definition("core.imports.import_all", 1)?;
                self.emit(Opcode::Pop)?;
            } else {
                return Err(self.error("import * only allowed at module level"));
            }
        }
        self.emit(Opcode::Pop)
    }

    fn future_feature(&mut self, feature: &ast::Alias) -> Compiled {
        self.locate(feature);
        self.has_future_annotations |= feature.name.as_str() == "annotations";
        if FUTURE_FEATURES.split(' ').any(|name| name == feature.name.as_str()) {
            Ok(())
        } else {
            Err(self.error(format!("future feature {} is not defined", feature.name)))
        }
    }
}

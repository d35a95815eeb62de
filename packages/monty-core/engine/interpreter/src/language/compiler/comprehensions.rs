//! Comprehensions, which run in the frame around them, and generator expressions, which have their own.

use ruff_python_ast::{self as ast, Expr};

use super::{Compiled, Compiler, definitions::Header, scopes::ScopeKind};
use crate::{
    bytecode::op::Opcode,
    language::function_info::{Body, FunctionKind},
};

impl<'a> Compiler<'a, '_> {
    pub(super) fn comprehension(&mut self, whole: &'a Expr) -> Compiled {
        let (clauses, key, value, build, add): (&[ast::Comprehension], _, _, _, _) = match whole {
            Expr::ListComp(it) => (&it.generators, None, &it.elt, Opcode::BuildList, Opcode::ListAppend),
            Expr::SetComp(it) => (&it.generators, None, &it.elt, Opcode::BuildSet, Opcode::SetAdd),
            Expr::DictComp(it) if it.key.is_some() => {
                (&it.generators, it.key.as_deref(), &it.value, Opcode::BuildDict, Opcode::DictSetItem)
            }
            _ => return Err(self.error("dict unpacking cannot be used in dict comprehension")),
        };
        let is_async = clauses.iter().any(|clause| clause.is_async);
        self.require_async(is_async, "asynchronous comprehension outside of an asynchronous function")?;
        let iterators = u8::try_from(clauses.len()).expect("nesting is limited");
        self.build(build, 0)?;
        self.iterator_of(&clauses[0].iter, clauses[0].is_async)?;
        self.inline_scope(self.scopes.find(whole, ScopeKind::Comprehension), |compiler| {
            compiler.comprehension_loops(clauses, &|compiler| {
                key.into_iter().chain([&**value]).try_for_each(|part| compiler.expression(part))?;
                compiler.frame.code.emit_u8(add, iterators)
            })
        })
    }

    pub(super) fn generator_expression(&mut self, generator: &'a ast::ExprGenerator) -> Compiled {
        let scope = self.scopes.find(generator, ScopeKind::GeneratorExpression);
        let kind = if self.scopes[scope].awaits { FunctionKind::AsyncGenerator } else { FunctionKind::Generator };
        let header = Header { name: "<genexpr>", scope, kind, body: Body::Function, range: generator.range };
        let first = &generator.generators[0];
        self.make_function(
            &header,
            None,
            |_, _| (),
            |compiler| {
                compiler.frame.code.emit_load_local(0)?;
                compiler.locate(&first.iter);
                compiler.comprehension_loops(&generator.generators, &|compiler| {
                    compiler.expression(&generator.elt)?;
                    compiler.yield_top()?;
                    compiler.emit(Opcode::Pop)
                })?;
                compiler.give_none()
            },
        )?;
        self.iterator_of(&first.iter, first.is_async)?;
        self.frame.code.emit_u8(Opcode::CallFunction, 1)
    }

    /// The first clause's iterator is on the stack.
    fn comprehension_loops(
        &mut self,
        clauses: &'a [ast::Comprehension],
        innermost: &dyn Fn(&mut Self) -> Compiled,
    ) -> Compiled {
        let (clause, rest) = clauses.split_first().expect("a comprehension has a clause");
        let start = self.frame.code.current_jump_target();
        let end = self.next_item(clause.is_async)?;
        self.store(&clause.target)?;
        let mut skips = Vec::new();
        for test in &clause.ifs {
            skips.extend(self.jump_if(test, false)?);
        }
        if let Some(next) = rest.first() {
            self.iterator_of(&next.iter, next.is_async)?;
            self.comprehension_loops(rest, innermost)?;
        } else {
            innermost(self)?;
        }
        self.land(skips)?;
        self.frame.code.emit_jump_to(Opcode::Jump, start)?;
        self.end_iteration(end, clause.is_async)
    }
}

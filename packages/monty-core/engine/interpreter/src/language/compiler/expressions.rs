//! Operators, conditions, `yield` and `await`.

use ruff_python_ast::{self as ast, BoolOp, CmpOp, Expr, Operator, UnaryOp};

use super::{Compiled, Compiler, Mode, blocks::Exit};
use crate::{
    bytecode::{builder::JumpLabel, code::HandlerKind, op::Opcode},
    language::function_info::FunctionKind,
    value::Value,
};

impl<'a> Compiler<'a, '_> {
    pub(super) fn optional(&mut self, expression: Option<&'a Expr>) -> Compiled {
        match expression {
            Some(expression) => self.expression(expression),
            None => self.emit(Opcode::LoadNone),
        }
    }

    fn operation(&mut self, whole: &Expr, operands: &[&'a Expr], opcode: Opcode) -> Compiled {
        operands.iter().try_for_each(|operand| self.expression(operand))?;
        self.locate(whole);
        self.emit(opcode)
    }

    pub(super) fn expression(&mut self, whole: &'a Expr) -> Compiled {
        self.locate(whole);
        match whole {
            Expr::Name(name) => self.load_name(&name.id),
            Expr::NoneLiteral(_) => self.emit(Opcode::LoadNone),
            Expr::BooleanLiteral(it) => self.emit(if it.value { Opcode::LoadTrue } else { Opcode::LoadFalse }),
            Expr::EllipsisLiteral(_) => self.load_constant(Value::Ellipsis),
            Expr::NumberLiteral(number) => self.number(&number.value, false),
            Expr::StringLiteral(string) => self.literal_text(string.value.to_str(), string.range),
            Expr::BytesLiteral(bytes) => {
                let id = self.interns.intern_bytes(&bytes.value.bytes().collect::<Vec<_>>());
                self.load_constant(Value::InternBytes(id))
            }
            Expr::FString(string) => self.formatted_string(string),
            Expr::List(list) => self.list(&list.elts),
            Expr::Tuple(tuple) => self.tuple(&tuple.elts),
            Expr::Set(set) => self.set(&set.elts),
            Expr::Dict(dict) => self.dict(&dict.items),
            Expr::ListComp(_) | Expr::SetComp(_) | Expr::DictComp(_) => self.comprehension(whole),
            Expr::Generator(generator) => self.generator_expression(generator),
            Expr::Lambda(lambda) => self.lambda(lambda),
            Expr::Call(call) => self.call(call),
            Expr::Attribute(attribute) => {
                self.expression(&attribute.value)?;
                self.locate(whole);
                self.emit_attribute(Opcode::LoadAttr, &attribute.attr)
            }
            Expr::Subscript(it) => self.operation(whole, &[&it.value, &it.slice], Opcode::BinarySubscr),
            Expr::Slice(slice) => {
                [&slice.lower, &slice.upper, &slice.step]
                    .into_iter()
                    .try_for_each(|it| self.optional(it.as_deref()))?;
                self.emit(Opcode::BuildSlice)
            }
            Expr::BinOp(it) => self.operation(whole, &[&it.left, &it.right], binary_opcode(it.op)),
            Expr::UnaryOp(it) => match (it.op, &*it.operand) {
                (UnaryOp::USub, Expr::NumberLiteral(number)) => self.number(&number.value, true),
                (UnaryOp::USub, operand) => self.operation(whole, &[operand], Opcode::UnaryNeg),
                (UnaryOp::UAdd, operand) => self.operation(whole, &[operand], Opcode::UnaryPos),
                (UnaryOp::Invert, operand) => self.operation(whole, &[operand], Opcode::UnaryInvert),
                (UnaryOp::Not, operand) => self.operation(whole, &[operand], Opcode::UnaryNot),
            },
            Expr::BoolOp(it) => self.boolean(it),
            Expr::Compare(comparison) => self.comparison(comparison),
            Expr::If(choice) => {
                let skips = self.jump_if(&choice.test, false)?;
                self.expression(&choice.body)?;
                let end = self.frame.code.emit_jump(Opcode::Jump)?;
                self.land(skips)?;
                self.expression(&choice.orelse)?;
                self.land([end])
            }
            Expr::Named(named) => {
                self.expression(&named.value)?;
                self.emit(Opcode::Dup)?;
                self.store(&named.target)
            }
            Expr::Yield(it) => {
                self.optional(it.value.as_deref())?;
                self.locate(whole);
                self.yield_top()
            }
            Expr::YieldFrom(_) if self.frame.kind == FunctionKind::AsyncGenerator => {
                Err(self.error("'yield from' inside async function"))
            }
            Expr::YieldFrom(it) => {
                self.operation(whole, &[&it.value], Opcode::GetDelegate)?;
                self.delegate()
            }
            Expr::Await(it) => {
                let is_in_function = self.scopes[self.frame.scope].frame != 0;
                let problem =
                    if is_in_function { "'await' outside async function" } else { "'await' outside function" };
                self.require_async(true, problem)?;
                self.expression(&it.value)?;
                self.locate(whole);
                self.await_top()
            }
            Expr::Starred(_) => Err(self.error("can't use starred expression here")),
            Expr::TString(string) => self.template(string),
            Expr::IpyEscapeCommand(_) => Err(self.refusal("IPython escape commands")),
        }
    }

    /// Tests a condition. The jumps are taken if its truth is `truth`, and each part is tested at most once.
    pub(super) fn jump_if(&mut self, test: &'a Expr, truth: bool) -> Compiled<Vec<JumpLabel>> {
        match test {
            Expr::BooleanLiteral(literal) if literal.value != truth => Ok(Vec::new()),
            Expr::UnaryOp(it) if it.op == UnaryOp::Not => self.jump_if(&it.operand, !truth),
            Expr::BoolOp(it) => {
                let (last, others) = it.values.split_last().expect("it has two operands");
                let decides = it.op == BoolOp::Or;
                let mut early = Vec::new();
                for operand in others {
                    early.extend(self.jump_if(operand, decides)?);
                }
                let mut jumps = self.jump_if(last, truth)?;
                if decides == truth {
                    jumps.extend(early);
                } else {
                    self.land(early)?;
                }
                Ok(jumps)
            }
            _ => {
                self.expression(test)?;
                self.locate(test);
                Ok(vec![self.frame.code.emit_jump(if truth { Opcode::JumpIfTrue } else { Opcode::JumpIfFalse })?])
            }
        }
    }

    /// Jumps with the value kept, or goes on without it.
    fn short_circuit(&mut self, opcode: Opcode) -> Compiled<JumpLabel> {
        self.emit(Opcode::Dup)?;
        let jump = self.frame.code.emit_jump(opcode)?;
        self.emit(Opcode::Pop)?;
        Ok(jump)
    }

    fn boolean(&mut self, boolean: &'a ast::ExprBoolOp) -> Compiled {
        let opcode = if boolean.op == BoolOp::Or { Opcode::JumpIfTrue } else { Opcode::JumpIfFalse };
        let mut ends = Vec::new();
        for (index, operand) in boolean.values.iter().enumerate() {
            if index > 0 {
                ends.push(self.short_circuit(opcode)?);
            }
            self.expression(operand)?;
        }
        self.land(ends)
    }

    fn comparison(&mut self, comparison: &'a ast::ExprCompare) -> Compiled {
        self.expression(&comparison.operands[0])?;
        let mut failures = Vec::new();
        for (index, (operator, operand)) in comparison.ops.iter().zip(&comparison.operands[1..]).enumerate() {
            let is_last = index + 1 == comparison.ops.len();
            self.expression(operand)?;
            if !is_last {
                self.emit(Opcode::Dup)?;
                self.emit(Opcode::Rot3)?;
            }
            self.locate(comparison);
            self.emit(comparison_opcode(*operator))?;
            if !is_last {
                failures.push(self.short_circuit(Opcode::JumpIfFalse)?);
            }
        }
        if failures.is_empty() {
            return Ok(());
        }
        let end = self.frame.code.emit_jump(Opcode::Jump)?;
        self.land(failures)?;
        self.drop_second()?;
        self.land([end])
    }

    fn drop_second(&mut self) -> Compiled {
        self.emit(Opcode::Rot2)?;
        self.emit(Opcode::Pop)
    }

    fn is_at_top_of_feed(&self) -> bool {
        self.source.mode == Mode::Feed && self.scopes[self.frame.scope].frame == 0
    }

    pub(super) fn require_async(&self, is_needed: bool, problem: &'static str) -> Compiled {
        let is_async = matches!(self.frame.kind, FunctionKind::Coroutine | FunctionKind::AsyncGenerator);
        if is_needed && !is_async && !self.is_at_top_of_feed() { Err(self.error(problem)) } else { Ok(()) }
    }

    pub(super) fn yield_top(&mut self) -> Compiled {
        self.frame.code.emit_u8(Opcode::Yield, 0)
    }

    pub(super) fn await_top(&mut self) -> Compiled {
        self.emit(Opcode::GetAwaitable)?;
        if self.is_at_top_of_feed() {
            self.call_definition("core.coroutines.run_top_level", 1)
        } else {
            self.delegate()
        }
    }

    /// Passes values and exceptions to and from the iterator on top of the stack, and leaves its result in its place.
    fn delegate(&mut self) -> Compiled {
        self.emit(Opcode::LoadNone)?;
        let send = self.frame.code.current_jump_target();
        let end = self.frame.code.emit_jump(Opcode::Send)?;
        let pass_on = self.frame.code.current_jump_target();
        let region = self.protect(Exit::Nothing, 1, |compiler| compiler.frame.code.emit_u8(Opcode::Yield, 1))?;
        self.frame.code.emit_jump_to(Opcode::Jump, send)?;

        self.begin_handler(&region, HandlerKind::Consuming)?;
        self.emit(Opcode::ClearException)?;
        self.call_definition("core.generators.throw_into", 2)?;
        self.frame.code.emit_u8(Opcode::UnpackSequence, 3)?;
        self.frame.code.emit_jump_to(Opcode::JumpIfFalse, pass_on)?;
        self.drop_second()?;
        self.land([end])
    }
}

fn binary_opcode(operator: Operator) -> Opcode {
    match operator {
        Operator::Add => Opcode::BinaryAdd,
        Operator::Sub => Opcode::BinarySub,
        Operator::Mult => Opcode::BinaryMul,
        Operator::MatMult => Opcode::BinaryMatMul,
        Operator::Div => Opcode::BinaryDiv,
        Operator::Mod => Opcode::BinaryMod,
        Operator::Pow => Opcode::BinaryPow,
        Operator::LShift => Opcode::BinaryLShift,
        Operator::RShift => Opcode::BinaryRShift,
        Operator::BitOr => Opcode::BinaryOr,
        Operator::BitXor => Opcode::BinaryXor,
        Operator::BitAnd => Opcode::BinaryAnd,
        Operator::FloorDiv => Opcode::BinaryFloorDiv,
    }
}

fn comparison_opcode(operator: CmpOp) -> Opcode {
    match operator {
        CmpOp::Eq => Opcode::CompareEq,
        CmpOp::NotEq => Opcode::CompareNe,
        CmpOp::Lt => Opcode::CompareLt,
        CmpOp::LtE => Opcode::CompareLe,
        CmpOp::Gt => Opcode::CompareGt,
        CmpOp::GtE => Opcode::CompareGe,
        CmpOp::Is => Opcode::CompareIs,
        CmpOp::IsNot => Opcode::CompareIsNot,
        CmpOp::In => Opcode::CompareIn,
        CmpOp::NotIn => Opcode::CompareNotIn,
    }
}

//! Runs the commonest cases of the commonest instructions in a loop of their own.
//!
//! Nothing here decides what a program means. Each case either does what the run loop would, or gives `None` before it
//! has changed anything, and the run loop then takes that instruction.

pub(crate) mod attributes;
mod calls;
mod containers;
mod numbers;

use std::cmp::Ordering;

use crate::{bytecode::op::Opcode, language::prelude::*};

/// `None` leaves the instruction to the run loop.
type Quick<T = ()> = Option<T>;

impl VM<'_> {
    #[inline(always)]
    fn operand(&self, depth: usize) -> &Value {
        &self.stack[self.stack.len() - 1 - depth]
    }

    #[inline(always)]
    fn discard(&mut self) {
        self.pop().drop_with(self);
    }

    /// Puts a result in the place of `N` operands.
    #[inline(always)]
    fn conclude_with<const N: usize>(&mut self, result: Value) -> Quick {
        for _ in 0..N {
            self.discard();
        }
        self.push(result);
        Some(())
    }

    #[inline(always)]
    fn load(&mut self, value: Value) -> Quick {
        (!matches!(value, Value::Undefined)).then(|| self.push(self.own(&value)))
    }

    #[inline(always)]
    fn load_known(&mut self, name: StringId) -> Quick {
        self.load(self.heap.language.names.get(name.index())?.value.as_ref()?.borrowed())
    }

    #[inline(always)]
    fn truth_of(&self, value: &Value) -> Quick<bool> {
        match value {
            Value::Bool(truth) => Some(*truth),
            Value::None => Some(false),
            Value::Int(int) => Some(*int != 0),
            _ => self.length_of(value).map(|length| length > 0),
        }
    }

    /// Each jump back, and each call, uses up some `fuel`. The run loop checks the limits when there is none left.
    pub(crate) fn run_quickly(&mut self, fuel: &mut u8) -> RunResult<()> {
        use Opcode::*;
        'frame: loop {
            let frame = &self.current_frame;
            let (code, base, mut ip) = (frame.bytecode, frame.stack_base(), frame.ip);
            loop {
                let byte = || code[ip + 1];
                let word = || u16::from_le_bytes([code[ip + 1], code[ip + 2]]);
                let target = || (ip + 3).wrapping_add_signed(word().cast_signed().into());
                let name = || StringId::from_index(word());

                // Goes on past an instruction of this length.
                macro_rules! run {
                    ($length:literal, $work:expr) => {
                        match $work {
                            Some(()) => ip += $length,
                            None => break,
                        }
                    };
                }
                // As `run`, for an instruction that may let go of an object that has a finalizer.
                macro_rules! release {
                    ($length:literal, $work:expr) => {{
                        run!($length, $work);
                        if !self.heap.language.unfinalized.is_empty() {
                            break;
                        }
                    }};
                }
                // For an instruction that may go on in another frame.
                macro_rules! enter {
                    ($length:literal, $work:expr) => {{
                        let Some(left) = fuel.checked_sub(1) else { break };
                        (*fuel, self.instruction_ip, self.current_frame.ip) = (left, ip, ip + $length);
                        let Some(result) = $work else { break };
                        result?;
                        if self.heap.language.unfinalized.is_empty() {
                            continue 'frame;
                        }
                        return Ok(());
                    }};
                }

                let Some(opcode) = Opcode::from_repr(code[ip]) else { break };
                match opcode {
                    LoadLocal0 => run!(1, self.load(self.stack[base].borrowed())),
                    LoadLocal1 => run!(1, self.load(self.stack[base + 1].borrowed())),
                    LoadLocal2 => run!(1, self.load(self.stack[base + 2].borrowed())),
                    LoadLocal3 => run!(1, self.load(self.stack[base + 3].borrowed())),
                    LoadLocal => run!(2, self.load(self.stack[base + usize::from(byte())].borrowed())),
                    LoadCell => run!(3, self.variable(base + usize::from(word())).and_then(|it| self.load(it))),
                    LoadConst => run!(3, self.load(self.current_frame.code.constant(word()).borrowed())),
                    LoadSmallInt => run!(2, self.conclude_with::<0>(Value::Int(byte().cast_signed().into()))),
                    LoadNone => run!(1, self.conclude_with::<0>(Value::None)),
                    LoadTrue => run!(1, self.conclude_with::<0>(Value::Bool(true))),
                    LoadFalse => run!(1, self.conclude_with::<0>(Value::Bool(false))),
                    LoadGlobal => run!(3, self.load_global_quickly(word().into())),
                    LoadGlobalCallable => run!(5, self.load_global_quickly(word().into())),
                    LoadDefinition => run!(3, self.load_known(name())),
                    StoreLocal => release!(2, Some(self.store_local(byte().into()))),
                    StoreGlobal => release!(3, Some(self.store_global(word()))),
                    Pop => release!(1, Some(self.discard())),
                    Dup => run!(1, self.load(self.operand(0).borrowed())),
                    Dup2 => run!(
                        1,
                        self.load(self.operand(1).borrowed()).and_then(|()| self.load(self.operand(1).borrowed()))
                    ),
                    Rot2 => run!(1, self.stack.last_chunk_mut::<2>().map(|top| top.swap(0, 1))),
                    Rot3 => run!(1, self.stack.last_chunk_mut::<3>().map(|top| top.rotate_right(1))),

                    BinaryAdd | InplaceAdd => {
                        run!(
                            1,
                            self.calculate(i64::checked_add, |a, b| Some(a + b))
                                .or_else(|| self.concatenate(&code[ip + 1..]))
                        );
                    }
                    BinarySub | InplaceSub => run!(1, self.calculate(i64::checked_sub, |a, b| Some(a - b))),
                    BinaryMul | InplaceMul => run!(1, self.calculate(i64::checked_mul, |a, b| Some(a * b))),
                    BinaryDiv | InplaceDiv => run!(1, self.divide()),
                    BinaryMod | InplaceMod => {
                        run!(1, self.calculate(|a, b| (b > 0).then(|| a.rem_euclid(b)), |_, _| None))
                    }
                    BinaryFloorDiv | InplaceFloorDiv => {
                        run!(1, self.calculate(|a, b| (b > 0).then(|| a.div_euclid(b)), |_, _| None))
                    }
                    BinaryAnd | InplaceAnd => run!(1, self.calculate(|a, b| Some(a & b), |_, _| None)),
                    BinaryOr | InplaceOr => run!(1, self.calculate(|a, b| Some(a | b), |_, _| None)),
                    BinaryXor | InplaceXor => run!(1, self.calculate(|a, b| Some(a ^ b), |_, _| None)),
                    BinaryRShift | InplaceRShift => {
                        run!(1, self.calculate(|a, b| (0..64).contains(&b).then(|| a >> b), |_, _| None))
                    }
                    BinaryLShift | InplaceLShift => {
                        run!(
                            1,
                            self.calculate(|a, b| (0..63).contains(&b).then(|| a.checked_mul(1 << b))?, |_, _| None)
                        );
                    }
                    CompareEq => run!(1, self.compare(Ordering::is_eq)),
                    CompareNe => run!(1, self.compare(Ordering::is_ne)),
                    CompareLt => run!(1, self.compare(Ordering::is_lt)),
                    CompareLe => run!(1, self.compare(Ordering::is_le)),
                    CompareGt => run!(1, self.compare(Ordering::is_gt)),
                    CompareGe => run!(1, self.compare(Ordering::is_ge)),
                    CompareIs | CompareIsNot => {
                        let is_same = self.operand(0).is(self.operand(1));
                        release!(1, self.conclude_with::<2>(Value::Bool(is_same == (opcode == CompareIs))));
                    }
                    CompareIn | CompareNotIn => release!(1, self.test_key(opcode == CompareIn)),
                    UnaryNot => release!(
                        1,
                        self.truth_of(self.operand(0)).and_then(|truth| self.conclude_with::<1>(Value::Bool(!truth)))
                    ),

                    Jump => {
                        let Some(left) = fuel.checked_sub(1) else { break };
                        (*fuel, ip) = (left, target());
                    }
                    JumpIfTrue | JumpIfFalse => {
                        let Some(truth) = self.truth_of(self.operand(0)) else { break };
                        self.discard();
                        ip = if truth == (opcode == JumpIfTrue) { target() } else { ip + 3 };
                    }
                    ForIter => match self.next_quickly() {
                        Some(item) => run!(3, self.conclude_with::<0>(item)),
                        None => enter!(3, self.resume_quickly()),
                    },

                    BinarySubscr => release!(1, self.item_quickly().and_then(|item| self.conclude_with::<2>(item))),
                    StoreSubscr => release!(1, self.set_item_quickly()),
                    UnpackSequence => run!(2, self.unpack_quickly(byte().into())),
                    BuildTuple if word() == 2 => run!(3, self.pair_quickly()),
                    ListAppend => run!(2, self.append_quickly(usize::from(byte()) + 1)),
                    LoadAttr => match self.attribute_quickly(name()) {
                        Some(value) => release!(3, self.conclude_with::<1>(value)),
                        None => enter!(3, self.read_property(name())),
                    },
                    StoreAttr => release!(3, self.set_attribute_quickly(name())),

                    LoadMethod => run!(3, self.method_quickly(name())),
                    CallMethod => enter!(2, self.call_method_quickly(byte().into())),
                    CallFunction => enter!(2, self.call_quickly(byte().into())),
                    ReturnValue => enter!(1, self.return_quickly()),
                    Yield if byte() == 0 => enter!(2, self.yield_quickly()),
                    _ => break,
                }
            }
            self.current_frame.ip = ip;
            return Ok(());
        }
    }

    #[inline(always)]
    fn load_global_quickly(&mut self, slot: usize) -> Quick {
        self.load(self.globals[slot].borrowed()).or_else(|| self.load_known(self.global_names.names()[slot]))
    }
}

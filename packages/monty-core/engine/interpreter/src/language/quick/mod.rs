//! Runs the commonest cases of the commonest instructions in a loop of their own.
//!
//! Nothing here decides what a program means. Each case either does what the run loop would, or gives `None` before it
//! has changed anything, and the run loop then takes that instruction.

pub(crate) mod attributes;
mod calls;
mod containers;
mod numbers;

use std::{cmp::Ordering, sync::LazyLock};

use crate::{
    bytecode::{op::Opcode, vm::FrameNamespace},
    hash::hash_python_str,
    language::prelude::*,
};

/// `None` leaves the instruction to the run loop.
type Quick<T = ()> = Option<T>;

impl VM<'_> {
    #[inline(always)]
    fn operand(&self, depth: usize) -> &Value {
        &self.stack[self.stack.len() - 1 - depth]
    }

    /// As `pop`, by parts.
    #[inline(always)]
    fn take_top(&mut self) -> Value {
        let top = match *self.operand(0) {
            Value::Int(int) => Value::Int(int),
            Value::Ref(id) => Value::Ref(id),
            ref other => other.borrowed(),
        };
        self.stack.truncate(self.stack.len() - 1);
        top
    }

    #[inline(always)]
    fn discard(&mut self) {
        let top = self.operand(0).ref_id();
        self.stack.truncate(self.stack.len() - 1);
        top.into_iter().for_each(|id| self.heap.dec_ref(id));
    }

    /// Puts a result in the place of `N` operands.
    #[inline(always)]
    fn conclude_with<const N: usize>(&mut self, result: Value) -> Quick {
        for _ in 0..N {
            self.discard();
        }
        // As in `load`.
        match result {
            Value::Int(int) => self.push(Value::Int(int)),
            Value::Ref(id) => self.push(Value::Ref(id)),
            Value::Bool(truth) => self.push(Value::Bool(truth)),
            other => self.push(other),
        }
        Some(())
    }

    #[inline(always)]
    fn load(&mut self, find: impl FnOnce(&Self) -> Quick<&Value>) -> Quick {
        // Copying a whole value that has just been written in parts stalls the processor, so the usual kinds go by parts.
        match *find(self)? {
            Value::Int(int) => self.push(Value::Int(int)),
            Value::Float(float) => self.push(Value::Float(float)),
            Value::Ref(id) => {
                self.heap.inc_ref(id);
                self.push(Value::Ref(id));
            }
            Value::Undefined => return None,
            ref other => self.push(other.borrowed()),
        }
        Some(())
    }

    /// Moves the top of the stack to a variable.
    #[inline(always)]
    fn store(&mut self, find: impl Fn(&mut Self) -> &mut Value) -> Quick {
        let old = find(self).ref_id();
        match *self.stack.last()? {
            Value::Int(int) => *find(self) = Value::Int(int),
            Value::Float(float) => *find(self) = Value::Float(float),
            Value::Ref(id) => *find(self) = Value::Ref(id),
            ref other => *find(self) = other.borrowed(),
        }
        self.stack.truncate(self.stack.len() - 1);
        old.into_iter().for_each(|id| self.heap.dec_ref(id));
        Some(())
    }

    #[inline(always)]
    fn load_known(&mut self, name: StringId) -> Quick {
        self.load(|vm| vm.heap.language.names.get(name.index())?.value.as_ref())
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

                // Most comparisons are of ints, and are followed by a jump.
                macro_rules! compare {
                    ($holds:expr) => {
                        if code[ip + 1] == JumpIfFalse as u8
                            && let Some(&[Value::Int(left), Value::Int(right)]) = self.stack.last_chunk()
                        {
                            self.stack.truncate(self.stack.len() - 2);
                            let offset = if $holds(left.cmp(&right)) {
                                0
                            } else {
                                i16::from_le_bytes([code[ip + 2], code[ip + 3]])
                            };
                            ip = (ip + 4).wrapping_add_signed(offset.into());
                        } else {
                            run!(1, self.compare($holds))
                        }
                    };
                }

                let Some(opcode) = Opcode::from_repr(code[ip]) else { break };
                match opcode {
                    LoadLocal0 => run!(1, self.load(|vm| Some(&vm.stack[base]))),
                    LoadLocal1 => run!(1, self.load(|vm| Some(&vm.stack[base + 1]))),
                    LoadLocal2 => run!(1, self.load(|vm| Some(&vm.stack[base + 2]))),
                    LoadLocal3 => run!(1, self.load(|vm| Some(&vm.stack[base + 3]))),
                    LoadLocal => run!(2, self.load(|vm| Some(&vm.stack[base + usize::from(byte())]))),
                    LoadCell => run!(
                        3,
                        self.load(|vm| match vm.data(&vm.stack[base + usize::from(word())])? {
                            HeapData::Cell(cell) => Some(&cell.0),
                            _ => None,
                        })
                    ),
                    LoadConst => run!(3, self.load(|vm| Some(vm.current_frame.code.constant(word())))),
                    LoadSmallInt => run!(2, self.conclude_with::<0>(Value::Int(byte().cast_signed().into()))),
                    LoadNone => run!(1, self.conclude_with::<0>(Value::None)),
                    LoadTrue => run!(1, self.conclude_with::<0>(Value::Bool(true))),
                    LoadFalse => run!(1, self.conclude_with::<0>(Value::Bool(false))),
                    LoadGlobal => run!(3, self.load_global_quickly(word().into())),
                    LoadGlobalCallable => run!(5, self.load_global_quickly(word().into())),
                    LoadDefinition => run!(3, self.load_known(name())),
                    LoadName => {
                        run!(6, self.load_module_name_quickly(u16::from_le_bytes([code[ip + 3], code[ip + 4]])))
                    }
                    StoreCell => release!(3, self.store_cell_quickly(base + usize::from(word()))),
                    StoreLocal => release!(2, self.store(|vm| &mut vm.stack[base + usize::from(byte())])),
                    StoreGlobal => release!(3, self.store(|vm| &mut vm.globals[usize::from(word())])),
                    Pop => release!(1, self.stack.last().is_some().then(|| self.discard())),
                    Dup => run!(1, self.load(|vm| Some(vm.operand(0)))),
                    Dup2 => {
                        run!(1, self.load(|vm| Some(vm.operand(1))).and_then(|()| self.load(|vm| Some(vm.operand(1)))))
                    }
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
                    CompareEq => compare!(Ordering::is_eq),
                    CompareNe => compare!(Ordering::is_ne),
                    CompareLt => compare!(Ordering::is_lt),
                    CompareLe => compare!(Ordering::is_le),
                    CompareGt => compare!(Ordering::is_gt),
                    CompareGe => compare!(Ordering::is_ge),
                    UnaryNeg => run!(1, self.negate()),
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
                    BuildTuple if word() > 1 => run!(3, self.tuple_quickly(word().into())),
                    ListAppend => run!(2, self.append_quickly(usize::from(byte()) + 1)),
                    LoadAttr => match self.attribute_quickly(name()) {
                        Some(value) => release!(3, self.conclude_with::<1>(value)),
                        None => enter!(3, self.read_property(name())),
                    },
                    StoreAttr => match self.set_attribute_quickly(name()) {
                        Some(()) => release!(3, Some(())),
                        None => enter!(3, self.write_property(name())),
                    },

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

    #[inline(never)]
    fn store_cell_quickly(&mut self, place: usize) -> Quick {
        let HeapData::Cell(cell) = self.heap.get_mut(self.stack[place].ref_id()?) else { return None };
        std::mem::swap(&mut cell.0, self.stack.last_mut()?);
        self.discard();
        Some(())
    }

    /// A script can give its code other builtins, which are left to the run loop.
    #[inline(never)]
    fn load_module_name_quickly(&mut self, name: u16) -> Quick {
        let Some(&FrameNamespace::Function { globals }) = self.current_frame.namespace.as_deref() else { return None };
        let name = StringId::from_index(name);
        self.load(|vm| vm.as_dict(&Value::Ref(globals))?.get_interned(name, vm.heap, vm.interns)).or_else(|| {
            static BUILTINS: LazyLock<u64> = LazyLock::new(|| hash_python_str("__builtins__").raw());
            let table = &self.as_dict(&Value::Ref(globals))?.table;
            if table.find(*BUILTINS, |entry| self.as_instance(&entry.value).is_none()).is_some() {
                return None;
            }
            self.load_known(name)
        })
    }

    #[inline(always)]
    fn load_global_quickly(&mut self, slot: usize) -> Quick {
        self.load(|vm| Some(&vm.globals[slot])).or_else(|| self.load_known(self.global_names.names()[slot]))
    }
}

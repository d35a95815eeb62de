//! Arithmetic and comparisons on plain values.

use std::cmp::Ordering;

use super::Quick;
use crate::{bytecode::op::Opcode, language::prelude::*};

/// Up to here, an int is exactly a float.
const LARGEST_EXACT: u64 = 1 << 53;

#[inline(always)]
fn as_float(value: &Value) -> Quick<f64> {
    match *value {
        Value::Float(float) => Some(float),
        Value::Int(int) if int.unsigned_abs() <= LARGEST_EXACT => Some(int as f64),
        _ => None,
    }
}

impl VM<'_> {
    /// Puts a result in the place of two operands that own nothing.
    #[inline(always)]
    fn replace_numbers(&mut self, result: Value) -> Quick {
        self.stack.pop();
        self.stack.last_mut().map(|top| *top = result)
    }

    #[inline(always)]
    pub(super) fn calculate(
        &mut self,
        ints: impl Fn(i64, i64) -> Quick<i64>,
        floats: impl Fn(f64, f64) -> Quick<f64>,
    ) -> Quick {
        match self.stack.last_chunk()? {
            [Value::Int(left), Value::Int(right)] => self.replace_numbers(Value::Int(ints(*left, *right)?)),
            [left, right] => self.replace_numbers(Value::Float(floats(as_float(left)?, as_float(right)?)?)),
        }
    }

    #[inline(always)]
    pub(super) fn negate(&mut self) -> Quick {
        match self.stack.last_mut()? {
            Value::Int(int) => *int = int.checked_neg()?,
            Value::Float(float) => *float = -*float,
            _ => return None,
        }
        Some(())
    }

    #[inline(always)]
    pub(super) fn divide(&mut self) -> Quick {
        let (left, right) = (as_float(self.operand(1))?, as_float(self.operand(0)).filter(|it| *it != 0.0)?);
        self.replace_numbers(Value::Float(left / right))
    }

    #[inline(always)]
    pub(super) fn compare(&mut self, holds: impl Fn(Ordering) -> bool) -> Quick {
        if let [Value::Int(left), Value::Int(right)] = self.stack.last_chunk()? {
            return self.replace_numbers(Value::Bool(holds(left.cmp(right))));
        }
        let order = self.order_of_operands()?;
        self.conclude_with::<2>(Value::Bool(holds(order)))
    }

    #[inline(never)]
    fn order_of_operands(&self) -> Quick<Ordering> {
        let [left, right] = self.stack.last_chunk()?;
        match as_float(left) {
            Some(left) => left.partial_cmp(&as_float(right)?),
            None => self.quick_order(left, right),
        }
    }

    /// Adds to text in place, if all that holds it is the stack and the variable that `next` assigns to.
    #[inline(never)]
    pub(super) fn concatenate(&mut self, next: &[u8]) -> Quick {
        let id = self.operand(1).ref_id()?;
        let variable = match (Opcode::from_repr(*next.first()?)?, next) {
            (Opcode::StoreLocal, [_, slot, ..]) => self.stack.get(self.current_frame.stack_base() + usize::from(*slot)),
            (Opcode::StoreGlobal, [_, low, high, ..]) => {
                self.globals.get(usize::from(u16::from_le_bytes([*low, *high])))
            }
            (Opcode::StoreCell, [_, low, high, ..]) => {
                let cell =
                    self.stack.get(self.current_frame.stack_base() + usize::from(u16::from_le_bytes([*low, *high])))?;
                if let HeapData::Cell(cell) = self.data(cell)? { Some(&cell.0) } else { None }
            }
            _ => None,
        };
        let holders = 1 + usize::from(variable.and_then(Value::ref_id) == Some(id));
        self.append_text(id, holders, &self.operand(0).borrowed()).then(|| self.discard())
    }
}

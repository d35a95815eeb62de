//! Operators on objects, which `python/core/operators.py` works out.

use super::Step;
use crate::{
    bytecode::op::{FORMAT_VALUE_HAS_SPEC, FORMAT_VALUE_STATIC_SPEC, Opcode},
    expressions::CmpOperator,
    fstring::decode_format_spec,
    language::prelude::*,
};

/// The library's table of operators is in the order of their opcodes, and ends with `@`.
const MATMUL: u8 = Opcode::BinaryMatMul as u8 - Opcode::BinaryAdd as u8;

impl VM<'_> {
    #[inline]
    fn has_object_operand(&self) -> bool {
        self.is_object(self.top(0)) || self.is_object(self.top(1))
    }

    /// Whether the engine would make a copy, or refuse, where Python changes the left operand.
    fn changes_in_place(&self, opcode: Opcode) -> bool {
        use Opcode::{InplaceAdd, InplaceAnd, InplaceMul, InplaceOr, InplaceSub, InplaceXor};
        match (self.data(self.top(1)), opcode) {
            (Some(HeapData::List(_)), InplaceAdd) => !matches!(self.data(self.top(0)), Some(HeapData::List(_))),
            (Some(HeapData::List(_) | HeapData::Deque(_)), InplaceMul)
            | (Some(HeapData::Set(_)), InplaceOr | InplaceAnd | InplaceSub | InplaceXor) => true,
            (Some(HeapData::Dict(dict)), InplaceOr) => !dict.is_counter(),
            _ => false,
        }
    }

    /// The engine multiplies and divides a `timedelta` only by an int.
    fn scales_duration(&self) -> bool {
        let is_pair = |duration, factor: &Value| {
            matches!(factor, Value::Float(_)) && matches!(self.data(duration), Some(HeapData::TimeDelta(_)))
        };
        is_pair(self.top(0), self.top(1)) || is_pair(self.top(1), self.top(0))
    }

    pub(super) fn operator(&mut self, opcode: Opcode) -> Step {
        if !self.has_object_operand()
            && opcode != Opcode::InplaceMatMul
            && !self.changes_in_place(opcode)
            && !self.scales_duration()
        {
            return Step::Engine;
        }
        let (key, number) = match (opcode as u8).checked_sub(Opcode::InplaceAdd as u8) {
            Some(number) => ("core.operators.in_place", number.min(MATMUL)),
            None => ("core.operators.binary", opcode as u8 - Opcode::BinaryAdd as u8),
        };
        let mut args = self.pop_n(2);
        args.push(Value::Int(number.into()));
        Step::Call(self.call_definition(key, ArgValues::positional(args)))
    }

    /// An operator on an object, for Rust code that cannot pause, such as `sum`.
    #[cold]
    pub(crate) fn operate_now(&mut self, opcode: Opcode, left: &Value, right: &Value) -> RunResult<Value> {
        let number = Value::Int((opcode as u8 - Opcode::BinaryAdd as u8).into());
        self.evaluate("core.operators.binary", ArgValues::positional(vec![self.own(left), self.own(right), number]))
    }

    #[inline(always)]
    pub(super) fn comparison(&mut self, opcode: Opcode) -> Step {
        if !self.has_object_operand() {
            return Step::Engine;
        }
        let operator = CmpOperator::from_repr(opcode as u8 - Opcode::CompareEq as u8).expect("they are in one order");
        self.with_operands(|vm, [left, right]| vm.compare_objects(operator, left, right))
    }

    pub(crate) fn compare_objects(
        &mut self,
        operator: CmpOperator,
        left: &Value,
        right: &Value,
    ) -> RunResult<CallResult> {
        let mut has_own_equality = |value: &Value| {
            self.object_class(value)
                .is_some_and(|class| self.overrides(class, "__eq__") || self.overrides(class, "__ne__"))
        };
        if matches!(operator, CmpOperator::Eq | CmpOperator::NotEq)
            && !has_own_equality(left)
            && !has_own_equality(right)
        {
            return Ok(CallResult::Value(Value::Bool(left.is(right) == (operator == CmpOperator::Eq))));
        }
        let args = vec![self.own(left), self.own(right), Value::Int(operator.as_operand().into())];
        self.call_definition("core.operators.compare", ArgValues::positional(args))
    }

    /// The engine orders a dict's keys or items against a set, but not against one another.
    pub(crate) fn order_views(
        &mut self,
        operator: CmpOperator,
        left: &Value,
        right: &Value,
    ) -> Option<RunResult<bool>> {
        let is_view =
            |it: &Value| matches!(self.data(it), Some(HeapData::DictKeysView(_) | HeapData::DictItemsView(_)));
        (is_view(left) && is_view(right)).then(|| {
            let args = vec![self.own(left), self.own(right), Value::Int(operator.as_operand().into())];
            let holds = self.evaluate("core.operators.order_views", ArgValues::positional(args))?;
            Ok(matches!(holds, Value::Bool(true)))
        })
    }

    pub(super) fn membership(&mut self, is_in: bool) -> Step {
        let args = ArgValues::positional(self.pop_n(2));
        Step::Call(self.call_definition(if is_in { "core.operators.contains" } else { "core.operators.lacks" }, args))
    }

    pub(super) fn unary(&mut self, opcode: Opcode) -> Step {
        let (name, symbol) = match opcode {
            Opcode::UnaryNeg => ("__neg__", "-"),
            Opcode::UnaryPos => ("__pos__", "+"),
            _ => ("__invert__", "~"),
        };
        self.with_operands(|vm, [value]| {
            vm.call_special(value, name, ArgValues::Empty)?
                .map_err(|_| ExcType::unary_type_error(symbol, &value.py_type_name(vm)))
        })
    }

    pub(crate) fn decides_truth(&mut self, value: &Value) -> bool {
        self.object_class(value)
            .is_some_and(|class| self.overrides(class, "__bool__") || self.overrides(class, "__len__"))
    }

    #[inline]
    pub(super) fn settle_truth(&mut self) -> Step {
        if self.is_object(self.top(0)) && self.decides_truth(&self.top(0).borrowed()) {
            self.retry("core.operators.truth", None)
        } else {
            Step::Engine
        }
    }

    pub(crate) fn item_of_object(&mut self, value: &Value, key: &Value) -> RunResult<CallResult> {
        match self.call_special(value, "__getitem__", ArgValues::One(self.own(key)))? {
            Ok(result) => Ok(result),
            Err(args) => self.call_definition("core.operators.item_of_class", args.prepend(self.own(value))),
        }
    }

    pub(super) fn has_scripted_factory(&self, value: &Value) -> bool {
        self.as_dict(value).and_then(Dict::default_factory).is_some_and(|factory| self.is_scripted(factory))
    }

    /// An item of a `defaultdict` whose factory may ask the host.
    pub(super) fn item_or_default(&mut self, value: &Value, key: &Value) -> RunResult<CallResult> {
        let dict = value.ref_id().and_then(|id| self.heap.read_as::<Dict>(id)).expect("it has a factory");
        match dict.dict_get(key, self)? {
            Some(found) => Ok(CallResult::Value(found)),
            None => self.call_present(value, "__missing__", ArgValues::One(self.own(key))),
        }
    }

    pub(crate) fn set_item_of_object(&mut self, value: &Value, key: Value, new: Value) -> RunResult<CallResult> {
        match self.call_special(value, "__setitem__", ArgValues::Two(key, new))? {
            Ok(result) => Ok(result),
            Err(args) => self.fail(args, ExcType::type_error_not_sub_assignment(&value.py_type_name(self))),
        }
    }

    /// A field of an f-string.
    #[inline]
    pub(super) fn format_object(&mut self) -> Step {
        let flags = self.current_frame.bytecode[self.current_frame.ip];
        let has_spec = flags & FORMAT_VALUE_HAS_SPEC != 0;
        let value = self.top(has_spec.into());
        // To a date, a spec such as `>10` is a `strftime` format like any other.
        let has_own_specs = flags & FORMAT_VALUE_STATIC_SPEC != 0
            && matches!(self.data(value), Some(HeapData::Date(_) | HeapData::DateTime(_) | HeapData::Time(_)));
        if !self.is_object(value) && !has_own_specs {
            return Step::Engine;
        }
        self.current_frame.ip += 1;
        let spec = match has_spec.then(|| self.pop()) {
            Some(Value::Int(encoded)) if flags & FORMAT_VALUE_STATIC_SPEC != 0 => {
                self.text(&decode_format_spec(encoded).to_spec_string())
            }
            spec => spec.unwrap_or(Value::InternString(StringId::EMPTY)),
        };
        let args = vec![self.pop(), Value::Int((flags & 0b11).into()), spec];
        Step::Call(self.call_definition("core.text.format_field", ArgValues::positional(args)))
    }

    /// `format(value, spec)`, for Rust code that cannot pause.
    pub(crate) fn format_object_now(&mut self, value: &Value, spec: &str) -> RunResult<String> {
        let formatted = self.evaluate("core.text.format_object", ArgValues::Two(self.own(value), self.text(spec)))?;
        let this = self;
        defer_drop!(formatted, this);
        Ok(formatted.to_str(this)?.to_owned())
    }
}

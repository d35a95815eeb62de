//! The engine's methods as values, such as `str.upper` and `int.__add__`, which subclasses inherit.

use serde::{Deserialize, Serialize};

use crate::{expressions::CmpOperator, language::prelude::*};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct NativeMethod {
    pub owner: Builtins,
    pub name: StringId,
    pub is_of_class: bool,
    /// Whether it goes to the engine even where the library would take the call over.
    pub is_direct: bool,
}

type Operator = fn(&Value, &Value, &mut VM<'_>) -> RunResult<Option<Value>>;

/// The two halves of a binary operator, by its name without underscores.
fn operator(name: &str) -> Option<(Operator, Operator)> {
    macro_rules! halves {
        ($($name:literal => $direct:ident $reflected:ident,)*) => {
            match name {
                $($name => (|a, b, vm| a.$direct(b, vm), |a, b, vm| a.$reflected(b, vm)),)*
                "pow" => (|a, b, vm| a.py_pow_impl(b, None, vm), |a, b, vm| a.py_rpow_impl(b, None, vm)),
                _ => return None,
            }
        };
    }
    Some(halves! {
        "add" => py_add_impl py_radd_impl,
        "sub" => py_sub_impl py_rsub_impl,
        "mul" => py_mul_impl py_rmul_impl,
        "truediv" => py_truediv_impl py_rtruediv_impl,
        "floordiv" => py_floordiv_impl py_rfloordiv_impl,
        "mod" => py_mod_impl py_rmod_impl,
        "divmod" => py_divmod_impl py_rdivmod_impl,
        "and" => py_and_impl py_rand_impl,
        "or" => py_or_impl py_ror_impl,
        "xor" => py_xor_impl py_rxor_impl,
        "lshift" => py_lshift_impl py_rlshift_impl,
        "rshift" => py_rshift_impl py_rrshift_impl,
    })
}

impl VM<'_> {
    pub(crate) fn native_method(&mut self, method: NativeMethod) -> Value {
        Value::Ref(self.new_builtin_instance(Type::MethodDescriptor, Body::Method(method)))
    }

    pub(crate) fn as_native_method(&self, value: &Value) -> Option<NativeMethod> {
        if let Body::Method(method) = self.as_instance(value)?.body { Some(method) } else { None }
    }

    /// The first argument is the receiver.
    pub(crate) fn call_native_method(&mut self, method: NativeMethod, args: ArgValues) -> RunResult<CallResult> {
        let (name, owner) = (self.interns.get_str(method.name), method.owner.full_name());
        let (mut positional, keywords) = args.into_parts();
        let Some(receiver) = positional.next() else {
            return self
                .fail(keywords, ExcType::type_error(format!("unbound method {owner}.{name}() needs an argument")));
        };
        let args = ArgValues::from_parts(positional.collect(), keywords);
        let this = self;
        defer_drop!(receiver, this);
        if method.is_of_class {
            return this.call_engine_method(Value::Builtin(method.owner), method.name, args, !method.is_direct);
        }
        let value = this.unwrapped(receiver);
        let class = this.class_of(&value);
        if !this.inherits(class, method.owner) {
            let kind = receiver.py_type_name(this);
            let message = format!("descriptor '{name}' for '{owner}' objects doesn't apply to a '{kind}' object");
            return this.fail(args, ExcType::type_error(message));
        }
        match name.strip_prefix("__").and_then(|name| name.strip_suffix("__")) {
            None | Some("enter" | "exit" | "fspath" | "copy" | "deepcopy") => {
                this.call_engine_method(this.own(&value), method.name, args, !method.is_direct)
            }
            Some("call") => this.call_kept(&value, args),
            Some(special) => {
                let args = args.into_pos_only(name, this.heap)?;
                defer_drop!(args, this);
                let value = this.own(&value);
                defer_drop!(value, this);
                this.native_special(special, receiver, value, args.as_slice())
            }
        }
    }

    /// `value` is what `receiver` holds.
    fn native_special(&mut self, name: &str, receiver: &Value, value: &Value, args: &[Value]) -> RunResult<CallResult> {
        let result = match (name, args) {
            ("iter", []) => return value.py_iter(self),
            ("next", []) => return self.next_of(value),
            ("getitem", [key]) => return self.native_item(receiver, value, key),
            ("setitem", [key, new]) => {
                value.borrowed().py_setitem(self.own(key), self.own(new), self).map(|()| Some(Value::None))?
            }
            ("contains", [item]) if value.is_str(self.heap) => {
                Some(value.py_contains(&self.unwrapped(item), self)?.into())
            }
            ("contains", [item]) => Some(value.py_contains(item, self)?.into()),
            ("len", []) => value.py_len(self).and_then(|len| i64::try_from(len).ok()).map(Value::Int),
            ("bool", []) => Some(value.py_bool(self)?.into()),
            ("hash", []) => Some(
                self.call_engine(
                    &Value::Builtin(Builtins::Function(BuiltinsFunctions::Hash)),
                    ArgValues::One(self.own(value)),
                )?
                .require_synchronous(self)?,
            ),
            ("repr", []) => Some(value.py_repr(self)?),
            ("str", []) => Some(value.py_str(self)?),
            ("format", [spec]) if spec.to_str(self)?.is_empty() => Some(receiver.py_str(self)?),
            ("format", [spec]) => {
                let spec = spec.to_str(self)?.to_owned();
                Some(self.format_runtime_value(value, 0, Some(&spec)).map(|text| self.text(&text))?)
            }
            ("neg", []) => value.py_neg_impl(self)?,
            ("pos", []) => value.py_pos_impl(self)?,
            ("abs", []) => value.py_abs_impl(self)?,
            ("invert", []) => value.py_invert_impl(self)?,
            ("int", []) => value.py_int_impl(self)?,
            ("index", []) => value.py_index_impl(self)?,
            ("float", []) => value.py_float_impl(self)?.map(Value::Float),
            ("floor", []) => value.py_floor_impl(self)?,
            ("ceil", []) => value.py_ceil_impl(self)?,
            ("trunc", []) => value.py_trunc_impl(self)?,
            ("round", [] | [Value::None]) => value.py_round_impl(None, self)?,
            ("round", [digits]) => value.py_round_impl(Some(digits), self)?,
            ("pow", [other, modulus]) => {
                Some(value.py_pow(&self.unwrapped(other), Some(&self.unwrapped(modulus)), self)?)
            }
            (_, [other]) => self.native_binary(name, receiver, value, other)?,
            _ => return Err(ExcType::type_error(format!("__{name}__() does not take {} arguments", args.len()))),
        };
        Ok(CallResult::Value(result.unwrap_or(Value::NotImplemented)))
    }

    fn native_item(&mut self, receiver: &Value, value: &Value, key: &Value) -> RunResult<CallResult> {
        if let Some(dict) = value.ref_id().and_then(|id| self.heap.read_as::<Dict>(id))
            && let Some(class) = self.object_class(receiver)
            && self.owner_of(class, "__missing__").is_some_and(|owner| self.class(owner).builtin.is_none())
        {
            return match dict.dict_get(key, self)? {
                Some(found) => Ok(CallResult::Value(found)),
                None => self.call_present(receiver, "__missing__", ArgValues::One(self.own(key))),
            };
        }
        value.py_getitem(key, self).map(CallResult::Value)
    }

    fn native_binary(
        &mut self,
        name: &str,
        receiver: &Value,
        value: &Value,
        given: &Value,
    ) -> RunResult<Option<Value>> {
        let other = self.unwrapped(given);
        let is_text = matches!(value.py_type(self), Type::Str | Type::Bytes);
        // `%` shows an object as its own class would, unless that object holds the arguments.
        if name == "mod" && is_text {
            let holds_arguments = matches!(self.data(&other), Some(HeapData::Tuple(_) | HeapData::Dict(_)));
            return value.py_mod_impl(if holds_arguments { &other } else { given }, self);
        }
        if self.as_instance(&other).is_some() {
            return Ok(None);
        }
        // The engine's numbers work with any other number, where CPython's leave that to the wider type.
        let is_too_narrow = match value.py_type(self) {
            Type::Int | Type::Bool => !matches!(other.py_type(self), Type::Int | Type::Bool),
            Type::Float => !matches!(other.py_type(self), Type::Int | Type::Bool | Type::Float),
            _ => false,
        };
        if is_too_narrow {
            return Ok(None);
        }
        let comparison = match name {
            "eq" | "ne" => {
                let equal =
                    value.py_eq_impl(&other, self)?.map_or_else(|| other.py_eq_impl(value, self), |it| Ok(Some(it)))?;
                return Ok(equal.map(|equal| Value::Bool(equal == (name == "eq"))));
            }
            "lt" => CmpOperator::Lt,
            "le" => CmpOperator::LtE,
            "gt" => CmpOperator::Gt,
            "ge" => CmpOperator::GtE,
            "iadd" | "isub" | "iand" | "ior" => {
                let mut target = value.borrowed();
                let is_done = match name {
                    "iadd" => target.py_iadd_impl(&other, self),
                    "isub" => target.py_isub_impl(&other, self),
                    "iand" => target.py_iand_impl(&other, self),
                    _ => target.py_ior_impl(&other, self),
                }?;
                return Ok(is_done.then(|| self.own(receiver)));
            }
            _ => {
                let reflected = || name.strip_prefix('r').and_then(operator).map(|halves| (halves, &other, value));
                let found = operator(name).map(|halves| (halves, value, &other)).or_else(reflected);
                let Some(((direct, reflected), left, right)) = found else { return Ok(None) };
                return direct(left, right, self)?
                    .map_or_else(|| reflected(right, left, self), |result| Ok(Some(result)));
            }
        };
        let is_container = |it: &Value| matches!(it.py_type(self), Type::List | Type::Tuple | Type::Deque);
        let is_own_failure = is_container(value) && value.py_type(self) == other.py_type(self);
        match self.cmp_values(comparison, value, &other) {
            Err(error) if error.is_catchable(ExcType::TypeError) && !is_own_failure => Ok(None),
            result => result.map(|holds| Some(holds.into())),
        }
    }
}

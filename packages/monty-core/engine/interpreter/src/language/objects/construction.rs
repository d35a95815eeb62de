//! Calling a class.

use super::{attributes::SUPER_FIELDS, builtin_classes::OBJECT, descriptors::GETTER};
use crate::language::{prelude::*, vm::exceptions::ARGS};

/// The field by which the library says that a `__new__` always gives an instance of the very class that it is given.
const KEEPS_ITS_CLASS: usize = 10;
const BASE_EXCEPTION: Builtins = Builtins::ExcType(ExcType::BaseException);

impl VM<'_> {
    pub(crate) fn is_exception_class(&self, class: HeapId) -> bool {
        self.class(class).layout.base == Some(BASE_EXCEPTION)
    }

    /// Whether the class has its own `__new__` or `__init__`, where Rust does the work of the default ones.
    fn customizes(&mut self, class: HeapId, name: &'static str) -> bool {
        self.owner_of(class, name)
            .is_some_and(|owner| !matches!(self.class(owner).builtin, Some(OBJECT | BASE_EXCEPTION)))
    }

    pub(crate) fn new_object(&mut self, class: HeapId, body: Body) -> HeapId {
        let id = self.new_instance(class, body);
        self.instance_mut(id).needs_finalizer = self.overrides(class, "__del__");
        id
    }

    /// Borrows the class's `__new__`, if nothing has to follow it. A named tuple's is like that.
    fn whole_maker(&mut self, class: HeapId) -> Option<Value> {
        if self.class(class).layout.base != Some(Builtins::Type(Type::Tuple)) || self.overrides(class, "__init__") {
            return None;
        }
        let member = self.lookup(class, "__new__").ok()??;
        let function = self.as_instance(&member)?.field(GETTER)?.borrowed();
        matches!(self.instance(self.holder(&function)?).field(KEEPS_ITS_CLASS), Some(Value::Bool(true)))
            .then_some(function)
    }

    pub(crate) fn instantiate(&mut self, class: HeapId, args: ArgValues) -> RunResult<CallResult> {
        if self.class(class).meta.is_some_and(|meta| self.overrides(meta, "__call__")) {
            return self.call_present(&Value::Ref(class), "__call__", args);
        }
        if let Some(maker) = self.whole_maker(class) {
            return self.call_kept(&maker, args.prepend(self.class_value(class)));
        }
        let is_plain = self.class(class).layout.base.is_none_or(Builtins::has_instances)
            && !self.customizes(class, "__new__")
            && self.owner_of(class, "__abstractmethods__") != Some(class);
        let initializer = match self.customizes(class, "__init__").then(|| self.lookup(class, "__init__")) {
            Some(Err(error)) => return self.fail(args, error),
            found => found.and_then(|found| found.ok().flatten()),
        };
        let takes_arguments = initializer.is_some() || self.is_exception_class(class);
        let has_keywords = matches!(&args, ArgValues::Kwargs(_) | ArgValues::ArgsKargs { .. }) && args.has_kwargs();
        let is_plain_function = |function: &Value| {
            self.function_id(function).is_some_and(|id| !self.interns.get_function(id).is_async)
                && self.is_method_like(function)
        };
        if !is_plain
            || !initializer.as_ref().map_or(!has_keywords, is_plain_function)
            || (!takes_arguments && !matches!(args, ArgValues::Empty))
        {
            let Some(stepper) = self.new_stepper(class, &args).transpose() else {
                return self.call_definition("core.classes.construct", args.prepend(self.class_value(class)));
            };
            args.drop_with(self);
            return stepper.map(CallResult::Value);
        }

        let instance = self.new_object(class, Body::Plain);
        let mut args = args;
        if self.is_exception_class(class) {
            let (positional, keywords) = args.into_parts();
            let positional: Vec<_> = positional.collect();
            self.set_field(instance, ARGS, self.tuple(self.own_all(&positional)));
            args = ArgValues::from_parts(positional, keywords);
        }
        let Some(initializer) = initializer else {
            args.drop_with(self);
            return Ok(CallResult::Value(Value::Ref(instance)));
        };
        // The instance waits under the frame, and is its result.
        self.push(Value::Ref(instance));
        self.call_kept(&initializer, args.prepend(self.own_id(instance)))
            .inspect_err(|_| self.pop().drop_with(self))?;
        self.current_frame.is_initializer = true;
        Ok(CallResult::FramePushed)
    }

    /// `super()`, with or without arguments.
    pub(crate) fn make_super(&mut self, args: &[Value]) -> RunResult<Value> {
        let (after, receiver) = match args {
            [] => self.implied_super()?,
            [after] => (after.borrowed(), Value::None),
            [after, receiver] => (after.borrowed(), receiver.borrowed()),
            _ => return Err(ExcType::type_error_at_most("super", 2, args.len())),
        };
        let Some(class) = self.as_class(&after) else {
            return Err(ExcType::type_error(format!(
                "super() argument 1 must be a type, not {}",
                after.py_type_name(self)
            )));
        };
        let choices = [self.as_class(&receiver), Some(self.class_of(&receiver))];
        let start = match choices.into_iter().flatten().find(|start| self.is_subtype(*start, class)) {
            Some(start) => self.class_value(start),
            None if matches!(receiver, Value::None) => Value::None,
            None => {
                let name = |class| Type::Instance(class).name(self.heap, self.interns);
                let (kind, own) =
                    choices[0].map_or(("instance of", receiver.py_type_name(self)), |it| ("type", name(it)));
                let message = format!("obj ({kind} {own}) is not an instance or subtype of type ({}).", name(class));
                return Err(ExcType::type_error(format!("super(type, obj): {message}")));
            }
        };
        let proxy = self.new_builtin_instance(Type::Super, Body::Super);
        self.instance_mut(proxy).fields.reserve_exact(SUPER_FIELDS.len());
        for (field, value) in SUPER_FIELDS.into_iter().zip([self.own(&after), self.own(&receiver), start]) {
            self.set_field(proxy, field, value);
        }
        Ok(Value::Ref(proxy))
    }

    /// Borrows the class that the calling function stands in, and that function's first argument.
    pub(crate) fn implied_super(&self) -> RunResult<(Value, Value)> {
        let refuse = |problem: &str| SimpleException::new_msg(ExcType::RuntimeError, format!("super(): {problem}"));
        let function = self.current_frame.function_id.map(|id| self.interns.get_function(id));
        let function = function.filter(|it| it.signature.takes_positional()).ok_or_else(|| refuse("no arguments"))?;
        let cell =
            function.info.as_ref().and_then(|it| it.class_cell).ok_or_else(|| refuse("__class__ cell not found"))?;
        let variable = |slot: u16| self.variable(self.current_frame.stack_base() + usize::from(slot));
        Ok((
            variable(cell).ok_or_else(|| refuse("empty __class__ cell"))?,
            variable(0).ok_or_else(|| refuse("arg[0] deleted"))?,
        ))
    }

    /// Borrows the value at a place on the stack, or in the cell that is there.
    pub(crate) fn variable(&self, index: usize) -> Option<Value> {
        let value = self.stack.get(index)?;
        let value = if let Some(HeapData::Cell(cell)) = self.data(value) { &cell.0 } else { value };
        (!matches!(value, Value::Undefined)).then(|| value.borrowed())
    }
}

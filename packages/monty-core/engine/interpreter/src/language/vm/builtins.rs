//! The way into the engine's functions. Those that deal with objects are done here, and the library may take over others.

use crate::{
    args::KwargsValues,
    language::{
        library::{Definition, library},
        objects::{attributes::is_attribute_error, builtin_classes::TYPE, native_method::NativeMethod},
        prelude::*,
    },
    modules::ModuleFunctions,
};

/// Whether a function reads its arguments as text, numbers or dates, where others store them or use their methods.
fn reads_plain_values(callable: &Value) -> bool {
    use ModuleFunctions as Module;
    match callable {
        Value::ModuleFunction(function) => matches!(
            function,
            Module::Base64(_)
                | Module::Binascii(_)
                | Module::Decimal(_)
                | Module::Hashlib(_)
                | Module::Json(_)
                | Module::Os(_)
                | Module::OsPath(_)
                | Module::Re(_)
                | Module::Time(_)
                | Module::Tomllib(_)
                | Module::Unicodedata(_)
        ),
        Value::Builtin(Builtins::Function(function)) => {
            matches!(function, BuiltinsFunctions::Open | BuiltinsFunctions::Ord)
        }
        Value::Builtin(Builtins::Type(of)) => reads_plain_arguments(*of) && *of != Type::Str,
        _ => false,
    }
}

/// As `reads_plain_values`, for the methods of a type.
fn reads_plain_arguments(of: crate::types::Type) -> bool {
    use crate::types::Type::*;
    matches!(
        of,
        Str | Bytes
            | Complex
            | Date
            | DateTime
            | Time
            | TimeDelta
            | TimeZone
            | Path
            | RePattern
            | ReMatch
            | Decimal
            | DecimalContext
            | TextIOWrapper
            | BufferedReader
            | BufferedWriter
            | BufferedRandom
            | HashlibHash
            | HashlibHashXof
            | Blake2b
            | Blake2s
    )
}

/// As `@takes_over` names it.
fn full_name(callable: &Value) -> String {
    match callable {
        Value::Builtin(builtin) => builtin.full_name().to_owned(),
        Value::ModuleFunction(ModuleFunctions::OsPath(function)) => format!("os.path.{function}"),
        Value::ModuleFunction(function) => {
            let variant = format!("{function:?}");
            format!("{}.{function}", variant.split('(').next().unwrap_or_default().to_lowercase())
        }
        _ => String::new(),
    }
}

impl VM<'_> {
    /// Whether using the value can run Python or ask the host.
    #[inline]
    pub(crate) fn is_scripted(&self, value: &Value) -> bool {
        use HeapData::{
            BoundMethod, Class, Closure, ExtFunction, FunctionDefaults, Instance, LruCache, OpenFile, Partial,
        };
        match value {
            Value::Ref(_) if self.as_stepper(value).is_some() => false,
            Value::Ref(id) => matches!(
                self.heap.get(*id),
                Instance(_)
                    | Class(_)
                    | Closure(_)
                    | FunctionDefaults(_)
                    | BoundMethod(_)
                    | ExtFunction(_)
                    | Partial(_)
                    | LruCache(_)
                    | OpenFile(_)
            ),
            Value::ModuleFunction(function) => matches!(function, ModuleFunctions::Os(_) | ModuleFunctions::OsPath(_)),
            _ => matches!(value, Value::DefFunction(_)),
        }
    }

    /// The engine's `random` stops at 64 bits.
    #[inline]
    fn is_big_int(&self, value: &Value) -> bool {
        matches!(value, Value::InternLongInt(_)) || matches!(self.data(value), Some(HeapData::LongInt(_)))
    }

    /// Calls one of the engine's functions or types, as a script does.
    pub(crate) fn call_builtin(&mut self, callable: &Value, args: ArgValues) -> RunResult<CallResult> {
        use BuiltinsFunctions::{
            Eval, Exec, Getattr, Hasattr, Isinstance, Locals, Next, ObjectSetattr, Print, Setattr,
        };
        let mut is_taken_over = false;
        match callable {
            Value::ModuleFunction(ModuleFunctions::Language(intrinsic)) => return intrinsic.call(self, args),
            Value::Builtin(Builtins::Function(BuiltinsFunctions::Type) | TYPE) => return self.call_type(args),
            Value::Builtin(Builtins::Function(
                function @ (Isinstance | Getattr | Hasattr | Setattr | ObjectSetattr),
            )) => {
                return self.with_positional(callable, args, |vm, args| vm.reflect(*function, args));
            }
            Value::Builtin(Builtins::Function(Next)) if let ArgValues::One(_) = args => {
                return self.with_positional(callable, args, |vm, args| vm.next_of(&args[0]));
            }
            Value::Builtin(Builtins::Function(Eval | Exec | Locals)) => is_taken_over = true,
            // The special methods of a list's items may ask the host.
            Value::Builtin(Builtins::Function(
                BuiltinsFunctions::Sorted | BuiltinsFunctions::Min | BuiltinsFunctions::Max | BuiltinsFunctions::Sum,
            )) => {
                let is_own_object = |item: &Value| self.as_instance(item).is_some_and(|it| it.body.is_plain());
                let first_item = |value: &Value| match self.data(value) {
                    Some(HeapData::List(list)) => list.as_slice().first(),
                    _ => None,
                };
                is_taken_over = args.any(|value| first_item(value).is_some_and(is_own_object));
            }
            // The engine lacks these forms of the call.
            Value::Builtin(Builtins::Type(Type::Bytes | Type::GenericAlias)) => is_taken_over = true,
            Value::Builtin(Builtins::Function(BuiltinsFunctions::Open)) => is_taken_over = true,
            Value::Builtin(Builtins::Type(Type::TimeDelta)) => {
                is_taken_over = args.any(|it| !matches!(it, Value::Int(_)))
                    || matches!(&args, ArgValues::ArgsKargs { args, .. } if args.len() > 3);
            }
            Value::ModuleFunction(ModuleFunctions::Random(_)) => is_taken_over = args.any(|it| self.is_big_int(it)),
            Value::Builtin(Builtins::Type(Type::ItertoolsCount)) => {
                is_taken_over = args.any(|it| matches!(self.data(it), Some(HeapData::Decimal(_))));
            }
            Value::Builtin(Builtins::Type(Type::Slice)) => {
                is_taken_over = args.any(|it| !matches!(it, Value::None | Value::Int(_)))
            }
            Value::Builtin(Builtins::Type(Type::DateTime)) => {
                is_taken_over = args.keyword("fold", self.heap, self.interns).is_some();
            }
            Value::Builtin(Builtins::Function(BuiltinsFunctions::Ord)) => {
                is_taken_over = args.any(|it| !it.is_str(self.heap))
            }
            Value::Builtin(Builtins::Type(Type::Str)) => is_taken_over = !matches!(args, ArgValues::One(_)),
            Value::Builtin(Builtins::Function(BuiltinsFunctions::Pow)) => {
                is_taken_over = !matches!(args, ArgValues::Two(..))
            }
            Value::Builtin(Builtins::Function(Print)) => is_taken_over = self.is_print_redirected(&args),
            Value::Builtin(Builtins::Type(Type::Super)) => {
                return self.with_positional(callable, args, |vm, args| vm.make_super(args).map(CallResult::Value));
            }
            Value::Builtin(of) if of.has_instances() || *of == Builtins::Type(Type::Method) => {
                let class = self.builtin_class(*of);
                return self.instantiate(class, args);
            }
            _ => {}
        }
        if !is_taken_over && !args.any(|value| self.is_scripted(value)) {
            return self.call_engine(callable, args);
        }
        let find = || library().takeovers.get(full_name(callable).as_str()).copied();
        match *self.heap.language.takeovers.entry(callable.id()).or_insert_with(find) {
            Some(takeover) => self.call_takeover(takeover, args.prepend(self.own(callable))),
            None => self.call_native(callable, args),
        }
    }

    /// Calls what a takeover was given, which nothing takes over again.
    pub(crate) fn call_native(&mut self, callable: &Value, args: ArgValues) -> RunResult<CallResult> {
        if let Some(method) = self.as_native_method(callable) {
            return self.call_native_method(NativeMethod { is_direct: true, ..method }, args);
        }
        let args = if reads_plain_values(callable) { self.plain_arguments(args)? } else { args };
        self.call_engine(callable, args)
    }

    #[inline]
    pub(crate) fn call_engine(&mut self, callable: &Value, args: ArgValues) -> RunResult<CallResult> {
        match callable {
            Value::Builtin(builtin) => builtin.call(self, args),
            Value::ModuleFunction(function) => function.call(self, args),
            _ => self.call_function(callable, args),
        }
    }

    #[inline]
    pub(crate) fn call_engine_method(
        &mut self,
        receiver: Value,
        name: StringId,
        args: ArgValues,
        may_take_over: bool,
    ) -> RunResult<CallResult> {
        let found = match &args {
            ArgValues::One(only) => self.search_text(&receiver, name, std::slice::from_ref(only)),
            ArgValues::Two(first, second) => self.search_text(&receiver, name, &[first.borrowed(), second.borrowed()]),
            ArgValues::ArgsKargs { args, kwargs } if kwargs.is_empty() => self.search_text(&receiver, name, args),
            _ => None,
        };
        if let Some(result) = found {
            (receiver, args).drop_with(self);
            return result.map(CallResult::Value);
        }
        let is_random = || matches!(self.data(&receiver), Some(HeapData::Random(_)));
        if !args.any(|value| self.is_scripted(value) || (self.is_big_int(value) && is_random())) {
            return self.call_engine_attr(receiver, name, args);
        }
        let (owner, is_of_class) = match receiver {
            Value::Builtin(owner @ Builtins::Type(_)) => (owner, true),
            _ => (self.engine_type(&receiver), false),
        };
        if may_take_over && let Some(takeover) = self.method_takeover(owner, name) {
            let method = self.native_method(NativeMethod { owner, name, is_of_class, is_direct: true });
            return self.call_takeover(takeover, args.prepend(receiver).prepend(method));
        }
        // `str.format` shows each argument as its own class would.
        if !matches!(owner, Builtins::Type(of) if reads_plain_arguments(of)) || self.interns.get_str(name) == "format" {
            return self.call_engine_attr(receiver, name, args);
        }
        match self.plain_arguments(args) {
            Ok(args) => self.call_engine_attr(receiver, name, args),
            Err(error) => self.fail(receiver, error),
        }
    }

    fn method_takeover(&mut self, owner: Builtins, name: StringId) -> Option<&'static Definition> {
        if !self.membership_of(name).is_taken_over {
            return None;
        }
        let (class, name) = (self.builtin_class(owner), self.interns.get_str(name));
        let mut owners = self.lineage(class).filter_map(|class| self.class(class).builtin);
        owners.find_map(|owner| library().takeovers.get(format!("{}.{name}", owner.full_name()).as_str()).copied())
    }

    fn plain_arguments(&mut self, args: ArgValues) -> RunResult<ArgValues> {
        let (positional, keywords) = args.into_parts();
        let (mut positional, mut keywords): (Vec<_>, Vec<_>) = (positional.collect(), keywords.into_iter().collect());
        let converted =
            positional.iter_mut().chain(keywords.iter_mut().map(|(_, value)| value)).try_for_each(|value| {
                let plain = self.plain_value(value)?;
                plain.map(|plain| std::mem::replace(value, plain)).drop_with(self);
                Ok(())
            });
        let args = ArgValues::from_parts(positional, KwargsValues::Pairs(keywords));
        match converted {
            Ok(()) => Ok(args),
            Err(error) => self.fail(args, error),
        }
    }

    fn with_positional(
        &mut self,
        callable: &Value,
        args: ArgValues,
        work: impl FnOnce(&mut Self, &[Value]) -> RunResult<CallResult>,
    ) -> RunResult<CallResult> {
        let name = if let Value::Builtin(builtin) = callable { builtin.full_name() } else { "" };
        let args = args.into_pos_only(name, self.heap)?;
        let result = work(self, args.as_slice());
        args.drop_with(self);
        result
    }

    fn call_type(&mut self, args: ArgValues) -> RunResult<CallResult> {
        let ArgValues::One(value) = args else {
            return self.call_definition("core.classes.construct", args.prepend(Value::Builtin(TYPE)));
        };
        let kind = self.type_of(&value);
        value.drop_with(self);
        Ok(CallResult::Value(kind))
    }

    fn reflect(&mut self, function: BuiltinsFunctions, args: &[Value]) -> RunResult<CallResult> {
        use BuiltinsFunctions::{Getattr, Hasattr, Isinstance, ObjectSetattr, Setattr};
        let (value, name) = match (function, args) {
            (Isinstance, [value, kinds]) => {
                return match self.quick_isinstance(value, kinds)? {
                    Some(answer) => Ok(CallResult::Value(answer.into())),
                    None => self.call_definition("core.classes.is_instance", ArgValues::positional(self.own_all(args))),
                };
            }
            (Getattr | Hasattr, [value, name]) | (Getattr | Setattr | ObjectSetattr, [value, name, _]) => {
                (value, self.attribute_name(name)?)
            }
            // The engine words the error.
            _ => return Builtins::Function(function).call(self, ArgValues::positional(self.own_all(args))),
        };
        let name = Name::of(&name, self.interns);
        match (function, args.get(2)) {
            (Getattr, None) => self.get_attribute(value, name),
            (Setattr, _) if self.is_object(value) => {
                self.call_definition("core.attributes.assign", ArgValues::positional(self.own_all(args)))
            }
            (Setattr | ObjectSetattr, new) => self.generic_write(value, name, new),
            (_, default) => {
                let height = self.stack.len();
                let found = match self.find_attribute(value, name) {
                    Ok(Some(CallResult::Value(found))) => Some(found),
                    Ok(None | Some(CallResult::AttrLookup { .. })) => None,
                    Err(error) if is_attribute_error(&error) => None,
                    Err(error) => return Err(error),
                    // Nothing has run yet, so the attempt can start again under a frame that catches the error.
                    Ok(Some(started)) => {
                        if matches!(started, CallResult::FramePushed) {
                            self.pop_to_caller();
                        }
                        started.drop_with(self);
                        self.stack.split_off(height).drop_with(self);
                        let key = if default.is_some() { "core.attributes.get_or" } else { "core.attributes.has" };
                        return self.call_definition(key, ArgValues::positional(self.own_all(args)));
                    }
                };
                Ok(CallResult::Value(match default {
                    Some(default) => found.unwrap_or_else(|| self.own(default)),
                    None => found.map(|found| found.drop_with(self)).is_some().into(),
                }))
            }
        }
    }

    /// Whether `print` has to write to something other than the engine's own streams.
    fn is_print_redirected(&self, args: &ArgValues) -> bool {
        match args.keyword("file", self.heap, self.interns) {
            Some(Value::Marker(_)) => false,
            None | Some(Value::None) => {
                let modules = self.heap.language.modules.and_then(|modules| self.as_dict(&Value::Ref(modules)));
                let sys = modules.and_then(|modules| self.holder(Name::from("sys").read(modules, self)?));
                let stream = |name: &'static str| Name::from(name).read(self.attributes(sys?), self);
                stream("stdout")
                    .is_some_and(|current| stream("__stdout__").is_none_or(|original| !current.is(original)))
            }
            Some(_) => true,
        }
    }
}

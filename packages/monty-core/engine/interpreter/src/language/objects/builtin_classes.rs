//! The class objects behind the engine's types, and the way between a value and its class.

use super::class::{Class, Layout};
use crate::{builtins::type_of_ref, language::prelude::*};

/// The fields that a builtin class and its members may number for themselves. `__slots__` come after.
const RESERVED_FIELDS: u32 = 10;
pub(crate) const OBJECT: Builtins = Builtins::Type(Type::Object);
pub(crate) const TYPE: Builtins = Builtins::Type(Type::Type);

fn parents(of: Builtins) -> Vec<Builtins> {
    match of {
        Builtins::Type(Type::Bool) => vec![Builtins::Type(Type::Int)],
        Builtins::Type(Type::DateTime) => vec![Builtins::Type(Type::Date)],
        Builtins::Type(Type::DefaultDict | Type::Counter) => vec![Builtins::Type(Type::Dict)],
        Builtins::Type(Type::NamedTuple) => vec![Builtins::Type(Type::Tuple)],
        Builtins::ExcType(kind) => exception_parents(kind).into_iter().map(Builtins::ExcType).collect(),
        _ => Vec::new(),
    }
}

/// The engine knows only which of its exceptions descend from which, so a parent is an ancestor with none between.
fn exception_parents(kind: ExcType) -> Vec<ExcType> {
    use ExcType::{
        ArithmeticError, AttributeError, BaseException, Exception, ImportError, LookupError, NameError, OSError,
        RuntimeError, ValueError,
    };
    let families =
        [OSError, ValueError, ArithmeticError, LookupError, RuntimeError, AttributeError, NameError, ImportError];
    let candidates = kind.decimal_ancestors().iter().copied().chain(families).chain([Exception, BaseException]);
    let ancestors: Vec<_> = candidates.filter(|other| *other != kind && kind.is_subclass_of(*other)).collect();
    let is_parent = |it: &ExcType| !ancestors.iter().any(|other| other != it && other.is_subclass_of(*it));
    let mut parents: Vec<_> = ancestors.iter().copied().filter(is_parent).collect();
    parents.dedup();
    parents
}

impl Builtins {
    /// Whether its values are instances, where those of the other types are the engine's own.
    pub(crate) fn has_instances(self) -> bool {
        use Type::{ClassMethod, Module, Object, Property, StaticMethod};
        matches!(self, Self::ExcType(_) | Self::Type(Object | Module | Property | ClassMethod | StaticMethod))
    }

    /// As in its `repr`, which is how the library names it.
    pub(crate) fn full_name(self) -> &'static str {
        match self {
            Self::Type(of) => of.into(),
            Self::ExcType(kind) => kind.into(),
            Self::Function(function) => function.into(),
        }
    }
}

impl VM<'_> {
    pub(crate) fn builtin_class(&mut self, of: Builtins) -> HeapId {
        match self.heap.language.builtin_classes.get(&of) {
            Some(class) => *class,
            None => self.make_builtin_class(of),
        }
    }

    #[cold]
    fn make_builtin_class(&mut self, of: Builtins) -> HeapId {
        let mut bases: Vec<_> = parents(of).into_iter().map(|parent| self.builtin_class(parent)).collect();
        // The engine lacks the class that stands between these two and `ValueError`.
        if matches!(of, Builtins::ExcType(ExcType::UnicodeDecodeError | ExcType::UnicodeEncodeError))
            && let Ok(Value::Ref(parent)) = self.definition("builtins.UnicodeError")
        {
            bases = vec![parent];
        }
        let has_dict = matches!(
            of,
            Builtins::ExcType(_)
                | Builtins::Type(
                    Type::Module
                        | Type::Function
                        | Type::ClassMethod
                        | Type::StaticMethod
                        | Type::LruCacheWrapper
                        | Type::Partial
                )
        );
        let short_name = of.full_name().rsplit('.').next().unwrap_or_default();
        let mut class = Class::new(EitherStr::Heap(short_name.to_owned()), Dict::new());
        class.builtin = Some(of);
        class.ancestors = self.linearize(&bases).expect("the engine's types have an order");
        bases.iter().for_each(|base| self.heap.inc_ref(*base));
        let inherited =
            bases.first().filter(|_| matches!(of, Builtins::ExcType(_))).map(|base| self.class(*base).layout);
        class.bases = bases;
        let id = self.register_class(class);
        self.class_mut(id).layout = inherited.unwrap_or(if of == OBJECT {
            Layout { lacks_dict: true, ..Layout::default() }
        } else {
            Layout { base: Some(of), settled_by: Some(id), field_count: RESERVED_FIELDS, lacks_dict: !has_dict }
        });
        self.heap.language.builtin_classes.insert(of, id);
        id
    }

    /// The engine's type of a value that is not an instance, or a class with a metaclass.
    pub(crate) fn engine_type(&self, value: &Value) -> Builtins {
        let is_builtin = |id| self.info_of(id).is_some_and(|info| info.is_builtin);
        Builtins::Type(match (value, self.data(value)) {
            (_, Some(HeapData::Exception(error))) => return Builtins::ExcType(error.exc_type()),
            (_, Some(HeapData::BoundMethod(method))) if self.as_native_method(&method.func).is_some() => {
                Type::BuiltinFunction
            }
            (_, Some(HeapData::BoundMethod(_))) => Type::Method,
            (_, Some(HeapData::Closure(closure))) if is_builtin(closure.func_id) => Type::BuiltinFunction,
            (Value::Builtin(Builtins::Type(Type::Iterator)), _) => Type::BuiltinFunction,
            (Value::Builtin(Builtins::Function(BuiltinsFunctions::Type)), _) => Type::Type,
            _ => value.py_type(self),
        })
    }

    #[inline]
    pub(crate) fn object_class(&self, value: &Value) -> Option<HeapId> {
        match self.data(value)? {
            HeapData::Instance(instance) => Some(instance.class),
            HeapData::Class(class) => class.meta,
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn class_of(&mut self, value: &Value) -> HeapId {
        self.object_class(value).unwrap_or_else(|| self.builtin_class(self.engine_type(value)))
    }

    /// What a script holds for a class.
    pub(crate) fn class_value(&self, class: HeapId) -> Value {
        self.class(class).builtin.map_or_else(|| self.own_id(class), Value::Builtin)
    }

    pub(crate) fn type_of(&mut self, value: &Value) -> Value {
        match (self.object_class(value), self.data(value)) {
            (Some(class), _) => self.class_value(class),
            (_, Some(HeapData::NamedTuple(_) | HeapData::HostClass(_))) => type_of_ref(self, value),
            _ => Value::Builtin(self.engine_type(value)),
        }
    }

    pub(crate) fn as_class(&mut self, value: &Value) -> Option<HeapId> {
        match value {
            Value::Ref(id) if matches!(self.heap.get(*id), HeapData::Class(_)) => Some(*id),
            Value::Builtin(Builtins::Type(Type::Instance(class))) => Some(*class),
            Value::Builtin(Builtins::Function(BuiltinsFunctions::Type)) => Some(self.builtin_class(TYPE)),
            Value::Builtin(Builtins::Type(Type::Iterator) | Builtins::Function(_)) => None,
            Value::Builtin(of) => Some(self.builtin_class(*of)),
            _ => None,
        }
    }

    pub(crate) fn expect_class(&mut self, value: &Value) -> RunResult<HeapId> {
        self.as_class(value).ok_or_else(|| self.expected("a class", value))
    }
}

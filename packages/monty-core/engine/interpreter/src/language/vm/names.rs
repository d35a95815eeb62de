//! Global names, and the builtins behind them.

use super::Step;
use crate::{
    bytecode::{op::NAME_CALLABLE, vm::FrameNamespace},
    language::{function_info::Origin, library::library, prelude::*},
};

/// What has been worked out about an interned string, so that it is worked out once.
#[derive(Debug, Default)]
pub(crate) struct NameFacts {
    /// The builtin of this name, or the definition of this key. It is borrowed, and undefined if there is none.
    pub value: Option<Value>,
    pub membership: Option<Membership>,
}

/// What the library has, for any type, under one name.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Membership {
    pub is_special: bool,
    pub is_python: bool,
    pub is_native: bool,
    pub is_taken_over: bool,
}

impl Membership {
    fn of(name: &str) -> Self {
        let library = library();
        Self {
            is_special: name.starts_with("__"),
            is_python: library.python_member_names.contains(name),
            is_native: library.native_member_names.contains(name),
            is_taken_over: library.taken_over_names.contains(name),
        }
    }
}

impl VM<'_> {
    #[inline]
    fn facts(&mut self, id: StringId) -> &mut NameFacts {
        let names = &mut self.heap.language.names;
        if names.len() <= id.index() {
            names.resize_with(id.index() + 1, NameFacts::default);
        }
        &mut names[id.index()]
    }

    #[inline]
    pub(super) fn membership_of(&mut self, id: StringId) -> Membership {
        let interns = self.interns;
        *self.facts(id).membership.get_or_insert_with(|| Membership::of(interns.get_str(id)))
    }

    #[inline]
    pub(crate) fn may_be_member(&mut self, name: Name<'_>) -> bool {
        let membership = name.id.map_or_else(|| Membership::of(name.text), |id| self.membership_of(id));
        membership.is_python || membership.is_native
    }

    #[inline]
    fn remembered(&mut self, id: StringId, find: impl FnOnce(&mut Self, &str) -> RunResult<Value>) -> RunResult<Value> {
        if let Some(value) = &self.facts(id).value {
            return Ok(value.borrowed());
        }
        let value = find(self, self.interns.get_str(id))?;
        self.facts(id).value = Some(value.borrowed());
        Ok(value)
    }

    #[inline]
    pub(super) fn definition_by_id(&mut self, key: StringId) -> RunResult<Value> {
        self.remembered(key, Self::definition)
    }

    /// Borrows a builtin. The library's come before the engine's.
    pub(crate) fn builtin_named(&mut self, name: &str) -> RunResult<Option<Value>> {
        match library().builtins.get(name) {
            Some(key) => self.definition(key).map(Some),
            None => Ok(Builtins::value_from_name(name)),
        }
    }

    #[inline]
    fn builtin_by_id(&mut self, id: StringId) -> RunResult<Option<Value>> {
        let value = self.remembered(id, |vm, name| Ok(vm.builtin_named(name)?.unwrap_or(Value::Undefined)))?;
        Ok((!matches!(value, Value::Undefined)).then_some(value))
    }

    /// A name that is neither the script's nor a builtin is left to the engine, which asks the host.
    #[inline(always)]
    pub(super) fn load_script_name(&mut self, operand_bytes: usize) -> Step {
        let slot = usize::from(self.current_frame.fetch_u16());
        let value = match &self.globals[slot] {
            Value::Undefined => match self.builtin_by_id(self.global_names.names()[slot]) {
                Ok(Some(builtin)) => self.own(&builtin),
                Ok(None) => {
                    self.current_frame.ip -= 2;
                    return Step::Engine;
                }
                Err(error) => return Step::Call(Err(error)),
            },
            value => self.own(value),
        };
        self.current_frame.ip += operand_bytes - 2;
        self.push(value);
        Step::Next
    }

    /// A global of a module, or of the dict that `exec` was given.
    pub(super) fn load_module_name(&mut self) -> Step {
        let Some(&FrameNamespace::Function { globals }) = self.current_frame.namespace.as_deref() else {
            return Step::Engine;
        };
        let (_, id, flags) = self.current_frame.fetch_u16_u16_u8();
        let name = Name::interned(StringId::from_index(id), self.interns);
        Step::Call(self.module_name(globals, name, flags & NAME_CALLABLE != 0).map(CallResult::Value))
    }

    #[inline]
    fn module_name(&mut self, globals: HeapId, name: Name<'_>, is_called: bool) -> RunResult<Value> {
        let read = |vm: &Self, dict: &Value, name: Name<'_>| name.read(vm.as_dict(dict)?, vm).map(Value::borrowed);
        let globals = Value::Ref(globals);
        if let Some(value) = read(self, &globals, name) {
            return Ok(self.own(&value));
        }
        let is_script = self
            .current_frame
            .function_id
            .and_then(|id| self.info_of(id))
            .is_some_and(|it| it.origin == Origin::Script);
        let chosen = is_script.then(|| read(self, &globals, "__builtins__".into())).flatten();
        let builtin = match chosen.filter(|it| self.as_instance(it).is_none()) {
            Some(builtins) => read(self, &builtins, name),
            None => self.builtin_by_id(name.id.expect("the name is interned"))?,
        };
        match builtin {
            Some(builtin) => Ok(self.own(&builtin)),
            None if name.text == "__debug__" => Ok(Value::Bool(true)),
            // The script's own modules call host functions as the script does.
            None if is_called && is_script && read(self, &globals, "__spec__".into()).is_some() => {
                self.ext_function_load_ip = Some(self.instruction_ip);
                Ok(self.heap.get_ext_function(name.text))
            }
            None => Err(ExcType::name_error(name.text).into()),
        }
    }
}

//! The functions that the library is given. `python/_interpreter.pyi` describes each.
//!
//! A script that gets hold of one must be able to do no more than raise an error with it.

mod classes;
mod code;
mod functions;
mod generators;
mod objects;
mod upgrade;

use serde::{Deserialize, Serialize};

use crate::language::prelude::*;

/// Dumps hold these by name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Intrinsic {
    EngineModule,
    NativeMethod,
    NativeAttribute,
    CallNative,
    IsScripted,
    Service,
    NewInstance,
    Wrap,
    Unwrap,
    Rewrap,
    Field,
    GetField,
    SetField,
    Item,
    InstanceDict,
    SetInstanceDict,
    SetClass,
    GenericGetattr,
    GenericSetattr,
    GenericDelattr,
    Bind,
    CallSpecial,
    WriteSlot,
    NewClass,
    Lookup,
    Overrides,
    OwnMember,
    OwnNames,
    SetOwnMember,
    ClassInfo,
    RenameClass,
    SetBases,
    IsSubtype,
    BuiltinType,
    FunctionInfo,
    SetDefaults,
    MakeMethod,
    MethodParts,
    CellContents,
    Resume,
    Throw,
    GeneratorInfo,
    Adapter,
    IsHostFuture,
    IsSettled,
    AbandonFuture,
    ReadPiece,
    WaitForHost,
    SetConcurrent,
    EngineAwait,
    HandledException,
    SetHandledException,
    Reraise,
    TracebackInfo,
    CompileSource,
    CompileModule,
    ModuleSource,
    LibraryModule,
    AdditionNames,
    Addition,
    BuiltinNames,
    Builtin,
    LoadedModules,
    CallerInfo,
    FindName,
    ScriptVariables,
    ScriptVariable,
    SetScriptVariable,
    FeedState,
    SessionObjects,
    Exchange,
    CoroutineSteps,
    Sift,
    LimitIntDigits,
    #[strum(serialize = "utf8")]
    Utf8,
}

/// Each group gives `None` for an intrinsic that is another's, or whose arguments do not fit.
type Answer = RunResult<Option<CallResult>>;

#[expect(clippy::unnecessary_wraps, reason = "it ends the arms of each group")]
fn answer(value: impl Into<Value>) -> Answer {
    Ok(Some(CallResult::Value(value.into())))
}

impl Intrinsic {
    pub(crate) fn call(self, vm: &mut VM<'_>, args: ArgValues) -> RunResult<CallResult> {
        let args = args.into_pos_only("intrinsic", vm.heap)?;
        defer_drop!(args, vm);
        for group in [objects::call, classes::call, generators::call, functions::call, code::call, upgrade::call] {
            if let Some(result) = group(self, vm, args.as_slice())? {
                return Ok(result);
            }
        }
        Err(ExcType::type_error(format!("{self}() does not take these arguments")))
    }
}

impl VM<'_> {
    fn string(&self, value: &Value) -> RunResult<String> {
        value.to_str(self).map(str::to_owned)
    }

    fn texts<'t>(&self, texts: impl IntoIterator<Item = &'t str>) -> Value {
        self.list(texts.into_iter().map(|text| self.text(text)))
    }

    fn expect_instance(&mut self, value: &Value) -> RunResult<HeapId> {
        self.modernize(value);
        self.as_instance(value).and(value.ref_id()).ok_or_else(|| self.expected("an instance", value))
    }

    fn expect_dict(&self, value: &Value) -> RunResult<HeapId> {
        self.as_dict(value).and(value.ref_id()).ok_or_else(|| self.expected("a dict", value))
    }

    fn pairs(&self, dict: &Value) -> RunResult<Vec<(Value, Value)>> {
        let dict = self.as_dict(dict).ok_or_else(|| self.expected("a dict", dict))?;
        Ok(dict.iter().map(|(key, value)| (self.own(key), self.own(value))).collect())
    }
}

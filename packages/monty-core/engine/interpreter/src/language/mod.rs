//! The rest of Python's language: its object model, exceptions, generators and imports.
//!
//! This module is laid into the makers' crate under `bytecode::vm`, so that it can reach the machine's private state.
//! The patches hold only the hooks that call it.
//!
//! Values are counted by hand. A function here borrows a `&Value`, owns a `Value`, and gives back one that its caller owns.

pub(crate) mod builtin_types;
pub(crate) mod compiler;
mod embedding;
pub(crate) mod function_info;
pub(crate) mod intrinsics;
mod library;
pub(crate) mod objects;
mod quick;
mod state;
pub(crate) mod vm;

pub(crate) use self::state::{Language, SourceFile};
pub use self::{
    embedding::{FeedOptions, Report},
    library::{Service, install_library},
};
pub use crate::repl::changes::Baseline;

/// What nearly every file here needs.
mod prelude {
    pub(super) use super::objects::{
        instance::{Body, Instance},
        lookup::Name,
    };
    pub(super) use crate::{
        args::ArgValues,
        builtins::{Builtins, BuiltinsFunctions},
        bytecode::{CallResult, VM},
        defer_drop,
        exception_private::{ExcType, ExcTypeExt, RunError, RunResult, SimpleException},
        heap::{DropWithContext, HeapData, HeapId},
        intern::StringId,
        types::{Dict, PyTrait, Type},
        value::{EitherStr, Value},
    };
}

/// For leaving defaults out of a dump.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What to write where a script asks the host for something from inside Rust code.
pub(crate) const PAUSE_HINT: &str = "make that call first, and use its result here";

//! What our compiler records about a function, beside the engine's own record. Dumps hold it, so names stay as they are.

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::intern::StringId;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum FunctionKind {
    #[default]
    Plain,
    Generator,
    Coroutine,
    AsyncGenerator,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Origin {
    /// Written by the script. Only these frames are in tracebacks.
    #[default]
    Script,
    /// One of the library's whole modules.
    #[serde(rename = "M")]
    Module,
    /// A library definition. It stands for Rust code, so it does not count towards the recursion limit.
    #[serde(rename = "D")]
    Definition,
}

/// Where the code's own names live.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Body {
    #[default]
    Function,
    /// In its globals.
    Module,
    /// In the mapping that is its first argument.
    Namespace,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct FunctionInfo {
    #[serde(rename = "N")]
    pub name: StringId,
    #[serde(rename = "K", skip_serializing_if = "is_default")]
    pub kind: FunctionKind,
    #[serde(rename = "O", skip_serializing_if = "is_default")]
    pub origin: Origin,
    #[serde(rename = "B", skip_serializing_if = "is_default")]
    pub body: Body,
    /// The `__module__` of a library definition, which has no globals to hold one.
    #[serde(rename = "M", skip_serializing_if = "is_default")]
    pub owner: Option<StringId>,
    /// The slot of `__class__`, for `super()`.
    #[serde(rename = "C", skip_serializing_if = "is_default")]
    pub class_cell: Option<u16>,
    /// A builtin does not become a method when a class holds it.
    #[serde(rename = "U", skip_serializing_if = "is_default")]
    pub is_builtin: bool,
    #[serde(rename = "D", skip_serializing_if = "is_default")]
    pub doc: Option<String>,
    /// Each annotated name, with the annotation's source.
    #[serde(rename = "A", skip_serializing_if = "is_default")]
    pub annotations: Vec<(String, String)>,
    #[serde(rename = "T", skip_serializing_if = "is_default")]
    pub has_text_annotations: bool,
}

/// As the operand of `MakeClosure`, it says that the function's number is on the stack, and is counted as a cell.
pub(crate) const WIDE_FUNCTION: u16 = u16::MAX;

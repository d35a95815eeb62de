//! Compiles Python to the engine's bytecode. It takes the place of the makers' front end, whose syntax tree has no
//! room for generators, class bodies or `del`.
//!
//! What needs a protocol of several steps compiles to a call of a definition in `python/core`.

mod blocks;
mod calls;
mod comprehensions;
mod definitions;
mod exceptions;
mod expressions;
mod literals;
mod names;
mod patterns;
mod scopes;
mod statements;

use std::borrow::Cow;

use ahash::AHashMap;
use ruff_python_ast::{Expr, Mod, Stmt};
use ruff_python_parser::{Mode as ParseMode, ParseOptions};
use ruff_text_size::{Ranged, TextRange};

use self::{
    blocks::Block,
    scopes::{ScopeId, Scopes},
};
use super::{
    function_info::{Body, FunctionInfo, FunctionKind, Origin},
    library::LazyFile,
};
use crate::{
    args::Signature,
    bytecode::{Code, builder::CodeBuilder, compiler::CompileError, op::Opcode},
    intern::{CompileInterns, FunctionId, StringId},
    name_map::NameMap,
    parse::CodeRange,
    value::Value,
};

/// A global that no script can name. Its slot carries `from __future__ import annotations` from one feed to the next.
const FUTURE_ANNOTATIONS: &str = "future annotations";

type Compiled<T = ()> = Result<T, CompileError>;

/// Where the code finds its global names.
pub(crate) enum Globals<'a> {
    /// The script's own, which have numbered slots.
    Slots(&'a mut NameMap),
    /// The dict of a module, or one given to `exec`.
    Dict,
    /// The other definitions of a library file.
    Lazy(&'static LazyFile),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// One run of a session. It gives its last expression, and may await.
    Feed,
    Exec,
    Eval,
}

pub(crate) struct Source<'a> {
    pub text: &'a str,
    pub filename: StringId,
    pub mode: Mode,
    pub origin: Origin,
    pub globals: Globals<'a>,
    /// Whether top-level names live in a mapping, which the code takes as its one argument.
    pub has_locals: bool,
}

/// The code being written for one function, class body or module.
struct Frame<'a> {
    code: CodeBuilder,
    scope: ScopeId,
    kind: FunctionKind,
    qualname: String,
    slots: AHashMap<(ScopeId, String), u16>,
    slot_count: u16,
    spare_slots: Vec<u16>,
    strings: AHashMap<StringId, u16>,
    blocks: Vec<Block<'a>>,
    finally_copies: u16,
}

impl Frame<'_> {
    fn new(scope: ScopeId, kind: FunctionKind, qualname: String) -> Self {
        let mut code = CodeBuilder::new();
        code.new_code_region(0);
        Self {
            code,
            scope,
            kind,
            qualname,
            slots: AHashMap::new(),
            slot_count: 0,
            spare_slots: Vec::new(),
            strings: AHashMap::new(),
            blocks: Vec::new(),
            finally_copies: 0,
        }
    }
}

struct Compiler<'a, 'i> {
    source: Source<'a>,
    interns: &'a mut CompileInterns<'i>,
    scopes: Scopes<'a>,
    frame: Frame<'a>,
    /// The node being compiled, for errors.
    at: TextRange,
    has_future_annotations: bool,
}

/// Compiles the top level of a feed.
pub(crate) fn compile_feed(
    text: &str,
    name: &str,
    globals: &mut NameMap,
    interns: &mut CompileInterns<'_>,
    _: crate::run::CompileOptions,
) -> Compiled<Code> {
    let (filename, flag) = (interns.intern(name), interns.intern(FUTURE_ANNOTATIONS));
    let had_future_annotations = globals.get(flag).is_some();
    let slots = Globals::Slots(&mut *globals);
    let source = Source { text, filename, mode: Mode::Feed, origin: Origin::Script, globals: slots, has_locals: false };
    let tree = parse(&source)?;
    let mut compiler = Compiler::new(source, interns, &tree)?;
    compiler.has_future_annotations = had_future_annotations;
    compiler.emit(Opcode::ReserveLocals)?;
    if compiler.scopes[0].awaits {
        compiler.call_definition("core.coroutines.note_top_level_await", 0)?;
        compiler.emit(Opcode::Pop)?;
    }
    compiler.top_level(&tree)?;
    let Compiler { frame, has_future_annotations, .. } = compiler;
    let code = frame.code.build();
    if has_future_annotations {
        globals.ensure_slot(flag, CodeRange::default()).ok();
    }
    Ok(code)
}

/// Compiles source that runs as a function: a module, a library definition, or the argument of `exec` or `eval`.
pub(crate) fn compile_function(source: Source<'_>, interns: &mut CompileInterns<'_>) -> Compiled<FunctionId> {
    let tree = parse(&source)?;
    let mut compiler = Compiler::new(source, interns, &tree)?;
    let (body, signature) = if compiler.source.has_locals {
        (Body::Namespace, compiler.namespace_parameter()?)
    } else {
        (Body::Module, Signature::default())
    };
    compiler.top_level(&tree)?;
    let info = FunctionInfo { body, ..compiler.info("<module>") };
    let frame = std::mem::replace(&mut compiler.frame, Frame::new(0, FunctionKind::Plain, String::new()));
    compiler.add_function(frame, signature, Vec::new(), info, tree.range())
}

/// Python reads every line ending as `\n`, inside a string too. The parser would keep a `\r` there.
pub(crate) fn with_plain_newlines(text: &str) -> std::sync::Arc<str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() }
}

/// Compiles one of the makers' own Python functions, which use only their arguments and builtins. It is added first.
pub(crate) fn compile_frozen(text: &str, interns: &mut CompileInterns<'_>) -> Compiled<FunctionId> {
    let (origin, globals) = (Origin::Definition, Globals::Lazy(LazyFile::empty()));
    compile_function(
        Source { text, filename: StringId::EMPTY, mode: Mode::Exec, origin, globals, has_locals: true },
        interns,
    )
}

fn parse(source: &Source<'_>) -> Compiled<Mod> {
    let mode = if source.mode == Mode::Eval { ParseMode::Expression } else { ParseMode::Module };
    match ruff_python_parser::parse(source.text, ParseOptions::from(mode)) {
        Ok(parsed) => Ok(parsed.into_syntax()),
        Err(error) => Err(CompileError::new(error.error.to_string(), position(source.filename, error.location))),
    }
}

fn position(filename: StringId, range: TextRange) -> CodeRange {
    CodeRange { filename, start_byte: range.start().into(), end_byte: range.end().into() }
}

impl<'a, 'i> Compiler<'a, 'i> {
    fn new(source: Source<'a>, interns: &'a mut CompileInterns<'i>, tree: &'a Mod) -> Compiled<Self> {
        let scopes = Scopes::of(tree, source.has_locals, source.origin == Origin::Script)
            .map_err(|(message, range)| CompileError::new(message, position(source.filename, range)))?;
        let frame = Frame::new(0, FunctionKind::Plain, String::new());
        Ok(Self { source, interns, scopes, frame, at: TextRange::default(), has_future_annotations: false })
    }

    fn top_level(&mut self, tree: &'a Mod) -> Compiled {
        let body = match tree {
            Mod::Expression(tree) => return self.give(&tree.body),
            Mod::Module(tree) => &tree.body[..],
        };
        if let (Mode::Feed, [before @ .., Stmt::Expr(last)]) = (self.source.mode, body) {
            self.statements(before)?;
            return self.give(&last.value);
        }
        if matches!(self.source.globals, Globals::Dict)
            && let Some(doc) = self.docstring(body)
        {
            self.load_text(&doc)?;
            self.store_name("__doc__")?;
        }
        self.statements(body)?;
        self.give_none()
    }

    fn give(&mut self, value: &'a Expr) -> Compiled {
        self.expression(value)?;
        self.emit(Opcode::ReturnValue)
    }

    fn give_none(&mut self) -> Compiled {
        self.emit(Opcode::LoadNone)?;
        self.emit(Opcode::ReturnValue)
    }

    /// Library code has no positions, which keeps it small in a stored session.
    fn locate(&mut self, node: impl Ranged) {
        self.at = node.range();
        if self.source.origin == Origin::Script {
            self.frame.code.set_location(position(self.source.filename, self.at), None);
        }
    }

    fn error(&self, message: impl Into<Cow<'static, str>>) -> CompileError {
        CompileError::new(message, position(self.source.filename, self.at))
    }

    fn refusal(&self, what: &str) -> CompileError {
        let message = format!("The monty syntax parser does not yet support {what}");
        CompileError::not_implemented(message, position(self.source.filename, self.at))
    }

    fn emit(&mut self, opcode: Opcode) -> Compiled {
        self.frame.code.emit(opcode)
    }

    fn name_index(&mut self, name: &str) -> Compiled<u16> {
        let id = self.interns.intern(name);
        u16::try_from(id.index()).map_err(|_| {
            self.error("module has too many distinct names; the bytecode format supports up to 65536 interned strings")
        })
    }

    fn emit_named(&mut self, opcode: Opcode, name: &str) -> Compiled {
        let index = self.name_index(name)?;
        self.frame.code.emit_u16(opcode, index)
    }

    fn load_constant(&mut self, value: Value) -> Compiled {
        let index = self.frame.code.add_const(value)?;
        self.frame.code.emit_u16(Opcode::LoadConst, index)
    }

    fn load_text(&mut self, text: &str) -> Compiled {
        let id = self.interns.intern(text);
        let index = match self.frame.strings.get(&id) {
            Some(index) => *index,
            None => self.frame.code.add_const(Value::InternString(id))?,
        };
        self.frame.strings.insert(id, index);
        self.frame.code.emit_u16(Opcode::LoadConst, index)
    }

    fn load_int(&mut self, value: i64) -> Compiled {
        match i8::try_from(value) {
            Ok(small) => self.frame.code.emit_i8(Opcode::LoadSmallInt, small),
            Err(_) => self.load_constant(Value::Int(value)),
        }
    }

    fn load_count(&mut self, count: usize) -> Compiled {
        self.load_int(i64::try_from(count).unwrap_or(i64::MAX))
    }

    /// Calls a library definition with the values that are on top of the stack.
    fn call_definition(&mut self, key: &str, arguments: u8) -> Compiled {
        let index = self.name_index(key)?;
        self.frame.code.emit_u16_u8(Opcode::CallDefinition, index, arguments)
    }

    fn build(&mut self, opcode: Opcode, count: usize) -> Compiled {
        let count = u16::try_from(count).map_err(|_| self.error("too many items in one expression"))?;
        self.frame.code.emit_u16(opcode, count)
    }
}

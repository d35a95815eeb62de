//! `def`, `lambda`, `class` and `type`.

use std::mem;

use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::{Ranged, TextRange};

use super::{
    Compiled, Compiler, Frame, Globals, position,
    scopes::{CLASS_CELL, Place, ScopeId, ScopeKind, lazy_parts},
};
use crate::language::function_info::WIDE_FUNCTION;
use crate::{
    args::Signature,
    bytecode::op::Opcode,
    expressions::Identifier,
    function::Function,
    intern::{FunctionId, StringId},
    language::function_info::{Body, FunctionInfo, FunctionKind, Origin},
    namespace::NamespaceId,
};

pub(super) struct Header<'a> {
    pub name: &'a str,
    pub scope: ScopeId,
    pub kind: FunctionKind,
    pub body: Body,
    pub range: TextRange,
}

impl<'a> Compiler<'a, '_> {
    pub(super) fn info(&mut self, name: &str) -> FunctionInfo {
        let owner = match self.source.globals {
            Globals::Lazy(file) => Some(self.interns.intern(file.module())),
            _ => None,
        };
        FunctionInfo { name: self.interns.intern(name), origin: self.source.origin, owner, ..FunctionInfo::default() }
    }

    /// As CPython stores it, without the indentation that its later lines share.
    pub(super) fn docstring(&self, body: &[Stmt]) -> Option<String> {
        let text = body.first()?.as_expr_stmt()?.value.as_string_literal_expr()?.value.to_str();
        if self.source.origin != Origin::Script {
            return None;
        }
        let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
        let margin = text.split('\n').skip(1).filter(|line| indent(line) < line.len()).map(indent).min().unwrap_or(0);
        let lines = text.split('\n').enumerate();
        let lines =
            lines.map(|(index, line)| &line[if index == 0 { indent(line) } else { indent(line).min(margin) }..]);
        Some(lines.collect::<Vec<_>>().join("\n"))
    }

    pub(super) fn add_function(
        &mut self,
        frame: Frame<'_>,
        signature: Signature,
        free_slots: Vec<NamespaceId>,
        info: FunctionInfo,
        range: TextRange,
    ) -> Compiled<FunctionId> {
        // The engine words errors about arguments with this name, where CPython uses the qualified one.
        let qualname = if frame.qualname.is_empty() { info.name } else { self.interns.intern(&frame.qualname) };
        let name = Identifier::new(qualname, position(self.source.filename, range));
        let (size, defaults) = (frame.slot_count.into(), signature.total_defaults_count());
        let code = frame.code.build();
        let mut function =
            Function::new(name, signature, size, Vec::new(), free_slots, Vec::new(), Vec::new(), defaults, false, code);
        function.info = Some(Box::new(info));
        let id = FunctionId::from_wide(self.interns.push_function(function));
        id.ok_or_else(|| self.error("the session has too many functions"))
    }

    fn qualname(&self, name: &str) -> String {
        let is_global = matches!(self.scopes.resolve(self.frame.scope, name), Place::Global) && !name.starts_with('<');
        match self.scopes[self.scopes[self.frame.scope].frame].kind {
            ScopeKind::Function if !is_global => format!("{}.<locals>.{name}", self.frame.qualname),
            ScopeKind::Class | ScopeKind::GeneratorExpression if !is_global => {
                format!("{}.{name}", self.frame.qualname)
            }
            _ => name.to_owned(),
        }
    }

    fn parameter(&mut self, parameter: &ast::Parameter) -> Compiled<StringId> {
        let name = self.scopes.mangle(self.frame.scope, &parameter.name);
        self.slot(self.frame.scope, &name)?;
        Ok(self.interns.intern(&name))
    }

    fn parameter_group(&mut self, group: &[ast::ParameterWithDefault]) -> Compiled<(Vec<StringId>, usize)> {
        let names = group.iter().map(|it| self.parameter(&it.parameter)).collect::<Compiled<_>>()?;
        Ok((names, group.iter().filter(|it| it.default.is_some()).count()))
    }

    fn signature(&mut self, parameters: &ast::Parameters) -> Compiled<Signature> {
        let (only, only_defaults) = self.parameter_group(&parameters.posonlyargs)?;
        let (either, either_defaults) = self.parameter_group(&parameters.args)?;
        let rest = parameters.vararg.as_ref().map(|it| self.parameter(it)).transpose()?;
        let (keywords, _) = self.parameter_group(&parameters.kwonlyargs)?;
        let other_keywords = parameters.kwarg.as_ref().map(|it| self.parameter(it)).transpose()?;
        let mut numbers = 0..;
        let defaults =
            parameters.kwonlyargs.iter().map(|it| it.default.as_ref().and_then(|_| numbers.next())).collect();
        Ok(Signature::new(only, only_defaults, either, either_defaults, rest, keywords, defaults, other_keywords))
    }

    fn defaults(&mut self, parameters: &'a ast::Parameters) -> Compiled {
        parameters.iter().filter_map(|it| it.default()).try_for_each(|default| self.expression(default))
    }

    /// Compiles a function and the code that makes it, once its default values are on the stack.
    /// With no `parameters`, it takes one nameless argument.
    pub(super) fn make_function(
        &mut self,
        header: &Header<'_>,
        parameters: Option<&ast::Parameters>,
        describe: impl FnOnce(&mut Self, &mut FunctionInfo),
        body: impl FnOnce(&mut Self) -> Compiled,
    ) -> Compiled {
        let inner = Frame::new(header.scope, header.kind, self.qualname(header.name));
        let outer = mem::replace(&mut self.frame, inner);
        let mut info = FunctionInfo { kind: header.kind, body: header.body, ..self.info(header.name) };
        self.locate(header.range);
        let signature = match parameters {
            Some(parameters) => self.signature(parameters)?,
            None => self.namespace_parameter()?,
        };
        self.make_cells(header.scope, self.frame.slot_count)?;
        let free = self.scopes[header.scope].free.clone();
        let mut free_slots = Vec::new();
        for (owner, name) in &free {
            let slot = self.slot(*owner, name)?;
            if name == CLASS_CELL && self.scopes[*owner].kind == ScopeKind::Class {
                info.class_cell = Some(slot);
            }
            free_slots.extend(NamespaceId::new(slot.into()));
        }
        if header.kind != FunctionKind::Plain {
            self.emit(Opcode::StartGenerator)?;
        }
        body(self)?;
        describe(self, &mut info);

        let inner = mem::replace(&mut self.frame, outer);
        self.locate(header.range);
        let (Ok(defaults), Ok(cells)) = (u8::try_from(signature.total_defaults_count()), u8::try_from(free.len()))
        else {
            return Err(self.error("more than 255 default values or closure variables"));
        };
        let id = self.add_function(inner, signature, free_slots, info, header.range)?;
        for (owner, name) in &free {
            let slot = self.slot(*owner, name)?;
            self.frame.code.emit_load_local(slot)?;
        }
        match (u16::try_from(id.index()).unwrap_or(WIDE_FUNCTION), cells.checked_add(1)) {
            (WIDE_FUNCTION, Some(operands)) => {
                self.load_count(id.index())?;
                self.frame.code.emit_u16_u8_u8(Opcode::MakeClosure, WIDE_FUNCTION, defaults, operands)
            }
            (WIDE_FUNCTION, None) => Err(self.error("too many closure variables")),
            (id, _) => self.frame.code.emit_u16_u8_u8(Opcode::MakeClosure, id, defaults, cells),
        }
    }

    fn function_header(&self, name: &'a str, node: impl Ranged + Copy, is_async: bool) -> Header<'a> {
        let scope = self.scopes.find(node, ScopeKind::Function);
        let kind = match (is_async, self.scopes[scope].yields) {
            (false, false) => FunctionKind::Plain,
            (false, true) => FunctionKind::Generator,
            (true, false) => FunctionKind::Coroutine,
            (true, true) => FunctionKind::AsyncGenerator,
        };
        Header { name, scope, kind, body: Body::Function, range: node.range() }
    }

    fn decorated(
        &mut self,
        name: &str,
        decorators: &'a [ast::Decorator],
        make: impl FnOnce(&mut Self) -> Compiled,
    ) -> Compiled {
        decorators.iter().try_for_each(|decorator| self.expression(&decorator.expression))?;
        make(self)?;
        for decorator in decorators.iter().rev() {
            self.locate(&decorator.expression);
            self.frame.code.emit_u8(Opcode::CallFunction, 1)?;
        }
        self.store_name(name)
    }

    /// Binds the type parameters, if there are any, around `make`, and then tells what it made about them.
    fn generic(
        &mut self,
        parameters: Option<&'a ast::TypeParams>,
        make: impl FnOnce(&mut Self) -> Compiled,
    ) -> Compiled {
        let Some(parameters) = parameters else { return make(self) };
        self.inline_scope(self.scopes.find(parameters, ScopeKind::TypeParameters), |compiler| {
            for parameter in parameters.iter() {
                compiler.load_text(match parameter {
                    ast::TypeParam::TypeVar(_) => "TypeVar",
                    ast::TypeParam::ParamSpec(_) => "ParamSpec",
                    ast::TypeParam::TypeVarTuple(_) => "TypeVarTuple",
                })?;
                compiler.load_text(parameter.name())?;
                for part in lazy_parts(parameter) {
                    compiler.lazy_part(parameter.name(), part)?;
                }
                compiler.call_definition("core.annotations.type_parameter", 4)?;
                compiler.store_name(parameter.name())?;
            }
            make(compiler)?;
            compiler.type_parameters(parameters)?;
            compiler.call_definition("core.annotations.with_type_parameters", 2)
        })
    }

    /// Its function gives a list of one, since a default may be starred.
    fn lazy_part(&mut self, name: &'a str, part: Option<(TextRange, &'a Expr)>) -> Compiled {
        let Some((range, value)) = part else { return self.emit(Opcode::LoadNone) };
        let header = self.function_header(name, range, false);
        let body = |compiler: &mut Self| {
            compiler.build(Opcode::BuildList, 0)?;
            compiler.extend_list(std::slice::from_ref(value))?;
            compiler.emit(Opcode::ReturnValue)
        };
        self.make_function(&header, Some(&ast::Parameters::default()), |_, _| (), body)
    }

    fn type_parameters(&mut self, parameters: &ast::TypeParams) -> Compiled {
        parameters.iter().try_for_each(|parameter| self.load_name(parameter.name()))?;
        self.build(Opcode::BuildTuple, parameters.len())
    }

    pub(super) fn function_definition(&mut self, function: &'a ast::StmtFunctionDef) -> Compiled {
        let header = self.function_header(&function.name, function, function.is_async);
        let is_builtin = matches!(self.source.globals, Globals::Lazy(file) if file.is_builtin(&function.name))
            && self.frame.scope == 0;
        let name = if is_builtin { header.name.trim_end_matches('_') } else { header.name };
        let header = Header { name, range: function.name.range, ..header };
        self.decorated(&function.name, &function.decorator_list, |compiler| {
            compiler.defaults(&function.parameters)?;
            // Library code uses its type parameters only in annotations, which it does not keep.
            let is_script = compiler.source.origin == Origin::Script;
            compiler.generic(function.type_params.as_deref().filter(|_| is_script), |compiler| {
                let describe = |compiler: &mut Self, info: &mut FunctionInfo| {
                    info.is_builtin = is_builtin;
                    if is_script {
                        compiler.describe(function, info);
                    }
                };
                compiler.make_function(&header, Some(&function.parameters), describe, |compiler| {
                    compiler.statements(&function.body)?;
                    compiler.give_none()
                })
            })
        })
    }

    fn describe(&self, function: &ast::StmtFunctionDef, info: &mut FunctionInfo) {
        info.doc = self.docstring(&function.body);
        let parameters = function.parameters.iter().map(|it| (it.name().as_str(), it.annotation()));
        for (name, annotation) in parameters.chain([("return", function.returns.as_deref())]) {
            if let Some(annotation) = annotation {
                let text = &self.source.text[annotation.range()];
                info.annotations.push((self.scopes.mangle(self.frame.scope, name).into_owned(), text.to_owned()));
            }
        }
        info.has_text_annotations = self.has_future_annotations;
    }

    pub(super) fn lambda(&mut self, lambda: &'a ast::ExprLambda) -> Compiled {
        let header = self.function_header("<lambda>", lambda, false);
        lambda.parameters.iter().try_for_each(|parameters| self.defaults(parameters))?;
        let none = ast::Parameters::default();
        let parameters = lambda.parameters.as_deref().unwrap_or(&none);
        self.make_function(&header, Some(parameters), |_, _| (), |compiler| compiler.give(&lambda.body))
    }

    pub(super) fn type_alias(&mut self, alias: &'a ast::StmtTypeAlias) -> Compiled {
        let name = alias.name.as_name_expr().ok_or_else(|| self.error("invalid syntax"))?.id.as_str();
        let header = self.function_header(name, alias, false);
        self.generic(alias.type_params.as_deref(), |compiler| {
            compiler.make_function(
                &header,
                Some(&ast::Parameters::default()),
                |_, _| (),
                |it| it.give(&alias.value),
            )?;
            match &alias.type_params {
                Some(parameters) => compiler.type_parameters(parameters)?,
                None => compiler.build(Opcode::BuildTuple, 0)?,
            }
            compiler.call_definition("core.annotations.type_alias", 2)
        })?;
        self.store_name(name)
    }

    pub(super) fn class_definition(&mut self, class: &'a ast::StmtClassDef) -> Compiled {
        let scope = self.scopes.find(class, ScopeKind::Class);
        let end = class.arguments.as_ref().map_or(class.name.end(), |arguments| arguments.end());
        let range = TextRange::new(class.name.start(), end);
        let header = Header { name: &class.name, scope, kind: FunctionKind::Plain, body: Body::Namespace, range };
        let (bases, keywords) =
            class.arguments.as_ref().map_or((&[][..], &[][..]), |it| (&it.args[..], &it.keywords[..]));
        self.check_keywords(keywords)?;
        self.decorated(&class.name, &class.decorator_list, |compiler| {
            compiler.generic(class.type_params.as_deref(), |compiler| {
                compiler.emit_named(Opcode::LoadDefinition, "core.classes.build_class")?;
                compiler.make_function(&header, None, |_, _| (), |compiler| compiler.class_body(class, scope))?;
                compiler.build(Opcode::BuildList, 1)?;
                compiler.extend_list(bases)?;
                if let Some(parameters) = &class.type_params {
                    compiler.type_parameters(parameters)?;
                    compiler.call_definition("core.annotations.generic_base", 1)?;
                    compiler.frame.code.emit_u8(Opcode::ListAppend, 0)?;
                }
                compiler.emit(Opcode::ListToTuple)?;
                compiler.call_spread(range, keywords, None)
            })
        })
    }

    fn class_body(&mut self, class: &'a ast::StmtClassDef, scope: ScopeId) -> Compiled {
        if let Some(doc) = self.docstring(&class.body) {
            self.load_text(&doc)?;
            self.store_name("__doc__")?;
        }
        self.statements(&class.body)?;
        if self.scopes[scope].cells.contains(CLASS_CELL) {
            let slot = self.slot(scope, CLASS_CELL)?;
            self.frame.code.emit_load_local(slot)?;
            self.store_name("__classcell__")?;
        }
        self.give_none()
    }

    pub(super) fn annotate_class(&mut self, name: &str, annotation: &Expr) -> Compiled {
        self.frame.code.emit_load_local(0)?;
        self.load_text(&self.scopes.mangle(self.frame.scope, name))?;
        self.load_text(&self.source.text[annotation.range()])?;
        let key = if self.has_future_annotations { "core.annotations.note_text" } else { "core.annotations.note" };
        self.call_definition(key, 3)?;
        self.emit(Opcode::Pop)
    }
}

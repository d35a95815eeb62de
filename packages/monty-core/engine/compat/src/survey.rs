//! One walk over a whole feed, for the facts that the passes need before they reach the code concerned.

use std::collections::{HashMap, HashSet};

use ruff_python_ast::{
    self as ast, Expr, Stmt,
    visitor::{self, Visitor},
};

use crate::{
    bindings::Bindings,
    knowledge::{self, Knowledge},
};

/// The engine refuses deeper nesting, and our own walks must not overflow the stack first.
const MAX_DEPTH: u32 = 200;

pub fn parse(source: &str, scan_threshold: usize) -> Option<ast::ModModule> {
    if !monty::source_within_nesting_bound(source, scan_threshold) {
        return None;
    }
    ruff_python_parser::parse_module(source).ok().map(ruff_python_parser::Parsed::into_syntax)
}

#[derive(Default)]
pub struct Survey<'a> {
    pub globals: Bindings<'a>,
    /// What the classes and generators defined here bring with them.
    defined: Knowledge,
    /// `defined`, and what the imports and attribute names suggest.
    pub knowledge: Knowledge,
    /// Every `def` and `class`, at any depth, by name.
    pub definitions: HashMap<&'a str, Vec<&'a Stmt>>,
    /// Attribute names that the feed gives to its own objects.
    pub own_attributes: HashSet<&'a str>,
    /// Attribute names that the feed reads.
    pub read_attributes: HashSet<&'a str>,
    /// Names bound by `except ... as`.
    pub caught_names: HashSet<&'a str>,
    /// How often each name is read in a way that might iterate it in the engine's native code.
    pub escapes: HashMap<&'a str, i32>,
    /// Class attributes that are properties if any class has `__get__`.
    pub possible_descriptors: Vec<&'a str>,
    pub defines_code: bool,
    stored_on: Vec<(&'a str, &'a str)>,
    declared_global: Vec<&'a str>,
    depth: u32,
    too_deep: bool,
}

impl<'a> Survey<'a> {
    pub fn of(body: &'a [Stmt]) -> Option<Self> {
        let mut survey = Self::default();
        survey.visit_body(body);
        if survey.too_deep {
            return None;
        }
        survey.globals = Bindings::of(body);
        survey.globals.assigned.extend(&survey.declared_global);
        // Functions cannot hold attributes, so those live in a table.
        for (owner, attribute) in &survey.stored_on {
            if survey.definitions.get(owner).is_some_and(|found| found.iter().any(|it| it.is_function_def_stmt())) {
                survey.defined.compute(attribute);
            }
        }
        survey.knowledge.merge(&survey.defined);
        Some(survey)
    }

    pub fn provides(&self) -> Knowledge {
        self.defined.clone()
    }

    fn nested(&mut self, walk: impl FnOnce(&mut Self)) {
        self.too_deep |= self.depth > MAX_DEPTH;
        if !self.too_deep {
            self.depth += 1;
            walk(self);
            self.depth -= 1;
        }
    }

    fn class(&mut self, class: &'a ast::StmtClassDef) {
        let is_tuple = class.bases().iter().any(|base| last_name(base).eq_ignore_ascii_case("NamedTuple"));
        let has_special_method =
            |member: &Stmt| member.as_function_def_stmt().is_some_and(|it| it.name.starts_with("__"));
        let extends_tuple = class.bases().iter().any(Expr::is_call_expr);
        if is_tuple && (extends_tuple || class.body.iter().any(has_special_method)) {
            [knowledge::CLASSES, knowledge::ORDER, knowledge::TRUTH].iter().for_each(|name| self.defined.add(name));
        }
        let mut options = class.decorator_list.iter().filter_map(|it| it.expression.as_call_expr());
        if options.any(|call| call.arguments.find_keyword("order").is_some()) {
            self.defined.add(knowledge::ORDER);
        }
        for base in class.bases().iter().map(last_name) {
            if !matches!(base, "NamedTuple" | "TypedDict" | "Generic" | "object") {
                self.defined.add(knowledge::CLASSES);
            }
            if ["Error", "Exception", "Warning"].iter().any(|suffix| base.ends_with(suffix))
                || matches!(base, "StopIteration" | "SystemExit" | "KeyboardInterrupt" | "InvalidOperation")
            {
                self.defined.add(knowledge::EXCEPTIONS);
            }
        }
        for member in &class.body {
            let (name, makers) = match member {
                Stmt::FunctionDef(method) => {
                    if is_tuple {
                        self.defined.compute(&method.name);
                    }
                    (method.name.as_str(), method.decorator_list.iter().map(|it| &it.expression).collect())
                }
                Stmt::Assign(assign) => (last_name(&assign.targets[0]), called(Some(&assign.value))),
                Stmt::AnnAssign(assign) => (last_name(&assign.target), called(assign.value.as_deref())),
                _ => continue,
            };
            self.own_attributes.insert(name);
            if let Some(found) = trait_of_method(name) {
                self.defined.add(found);
            }
            if !makers.is_empty() {
                self.possible_descriptors.push(name);
            }
            if makers
                .into_iter()
                .map(last_name)
                .any(|maker| maker.ends_with("property") || matches!(maker, "setter" | "getter"))
            {
                self.defined.compute(name);
            }
        }
    }

    fn mention(&mut self, name: &str) {
        match name {
            "pathlib" => self.knowledge.add(knowledge::PATHS),
            "timedelta" | "total_seconds" => self.knowledge.add(knowledge::DURATIONS),
            "namedtuple" | "NamedTuple" => self.defined.add(knowledge::TUPLES),
            "redirect_stdout" | "redirect_stderr" => self.knowledge.add(knowledge::REDIRECT),
            _ => {}
        }
    }

    fn spare(&mut self, expression: &'a Expr) {
        if let Expr::Name(name) = expression {
            *self.escapes.entry(&name.id).or_default() -= 1;
        }
    }
}

impl<'a> Visitor<'a> for Survey<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(ast::StmtFunctionDef { name, .. }) | Stmt::ClassDef(ast::StmtClassDef { name, .. }) => {
                self.defines_code = true;
                self.definitions.entry(name).or_default().push(statement);
                if let Stmt::ClassDef(class) = statement {
                    self.class(class);
                }
            }
            Stmt::Global(global) => self.declared_global.extend(global.names.iter().map(ast::Identifier::as_str)),
            Stmt::Import(import) => import.names.iter().for_each(|alias| self.mention(&alias.name)),
            Stmt::ImportFrom(import) => {
                import
                    .module
                    .iter()
                    .chain(import.names.iter().map(|alias| &alias.name))
                    .for_each(|name| self.mention(name));
            }
            Stmt::For(each) => self.spare(&each.iter),
            _ => {}
        }
        self.nested(|survey| visitor::walk_stmt(survey, statement));
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) if name.ctx.is_load() => *self.escapes.entry(&name.id).or_default() += 1,
            Expr::Attribute(attribute) => {
                self.spare(&attribute.value);
                self.mention(&attribute.attr);
                if attribute.ctx.is_load() {
                    self.read_attributes.insert(&attribute.attr);
                } else {
                    self.own_attributes.insert(&attribute.attr);
                    self.stored_on.extend(
                        attribute.value.as_name_expr().map(|owner| (owner.id.as_str(), attribute.attr.as_str())),
                    );
                    if last_name(&attribute.value) == "sys" && attribute.attr.starts_with("std") {
                        self.knowledge.add(knowledge::REDIRECT);
                    }
                }
            }
            Expr::Call(call) => {
                // These read or write a file by themselves.
                if matches!(
                    last_name(&call.func),
                    "load" | "dump" | "reader" | "writer" | "DictReader" | "DictWriter" | "next"
                ) {
                    call.arguments.args.iter().for_each(|argument| self.spare(argument));
                }
            }
            Expr::Yield(_) | Expr::YieldFrom(_) => self.defined.add(knowledge::ITERATORS),
            Expr::Lambda(_) | Expr::Generator(_) => self.defines_code = true,
            _ => {}
        }
        self.nested(|survey| visitor::walk_expr(survey, expression));
    }

    fn visit_comprehension(&mut self, clause: &'a ast::Comprehension) {
        self.spare(&clause.iter);
        visitor::walk_comprehension(self, clause);
    }

    fn visit_except_handler(&mut self, handler: &'a ast::ExceptHandler) {
        let ast::ExceptHandler::ExceptHandler(clause) = handler;
        self.caught_names.extend(clause.name.as_ref().map(ast::Identifier::as_str));
        visitor::walk_except_handler(self, handler);
    }

    fn visit_pattern(&mut self, pattern: &'a ast::Pattern) {
        self.nested(|survey| visitor::walk_pattern(survey, pattern));
    }
}

/// `c` for each of `c`, `a.b.c`, `c(...)` and `c[...]`.
pub fn last_name(mut expression: &Expr) -> &str {
    loop {
        expression = match expression {
            Expr::Name(name) => return &name.id,
            Expr::Attribute(attribute) => return &attribute.attr,
            Expr::Call(call) => &call.func,
            Expr::Subscript(subscript) => &subscript.value,
            _ => return "",
        };
    }
}

fn called(value: Option<&Expr>) -> Vec<&Expr> {
    value.into_iter().filter(|value| value.is_call_expr()).collect()
}

fn trait_of_method(name: &str) -> Option<knowledge::Trait> {
    Some(match name.strip_prefix("__")?.strip_suffix("__")? {
        "lt" | "le" | "gt" | "ge" => knowledge::ORDER,
        "bool" | "len" | "reversed" => knowledge::TRUTH,
        "float" => knowledge::FLOATS,
        "format" => knowledge::FORMAT,
        "get" => knowledge::DESCRIPTORS,
        "getattr" => knowledge::GETATTR,
        "repr" => knowledge::REPRS,
        "setattr" => knowledge::SETATTR,
        "next" => knowledge::ITERATORS,
        "missing" => knowledge::MAPPINGS,
        "iadd" | "isub" | "imul" | "itruediv" | "ifloordiv" | "imod" | "ipow" | "imatmul" | "iand" | "ior" | "ixor"
        | "ilshift" | "irshift" => knowledge::INPLACE,
        _ => return None,
    })
}

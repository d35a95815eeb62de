//! Works out which scope each name belongs to, and which variables inner functions capture.

use std::borrow::Cow;

use ahash::{AHashMap, AHashSet, RandomState};
use indexmap::IndexSet;
use ruff_python_ast::{
    self as ast, Expr, ExprContext, Mod, Pattern, Stmt,
    helpers::any_over_expr,
    visitor::{self, Visitor},
};
use ruff_text_size::{Ranged, TextRange};

pub(super) type ScopeId = usize;
type Names<'a> = IndexSet<Cow<'a, str>, RandomState>;

/// Compiling recurses once for each level, on a stack that is small in a browser.
const MAX_DEPTH: u16 = 200;
pub(super) const CLASS_CELL: &str = "__class__";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum ScopeKind {
    Module,
    Class,
    Function,
    GeneratorExpression,
    /// These two have variables of their own, but run in the frame around them.
    Comprehension,
    TypeParameters,
}

pub(super) struct Scope<'a> {
    pub kind: ScopeKind,
    pub parent: ScopeId,
    /// The scope whose frame holds this one's variables.
    pub frame: ScopeId,
    pub bound: Names<'a>,
    pub cells: Names<'a>,
    /// The variables of outer frames that this frame uses or passes on.
    pub free: IndexSet<(ScopeId, Cow<'a, str>), RandomState>,
    pub yields: bool,
    pub awaits: bool,
    used: Names<'a>,
    globals: AHashSet<Cow<'a, str>>,
    nonlocals: AHashMap<Cow<'a, str>, TextRange>,
    /// The class whose name goes before `__private` names.
    class: Option<&'a str>,
}

#[derive(Clone, Copy)]
pub(super) enum Place {
    Variable(ScopeId),
    Global,
    /// The mapping of a class body or of `exec`, and after it a variable or a global.
    Namespace(Option<ScopeId>),
}

pub(super) struct Scopes<'a> {
    all: Vec<Scope<'a>>,
    by_node: AHashMap<(TextRange, ScopeKind), ScopeId>,
    has_locals: bool,
    keeps_annotations: bool,
    current: ScopeId,
    depth: u16,
    error: Option<(String, TextRange)>,
}

impl<'a> std::ops::Index<ScopeId> for Scopes<'a> {
    type Output = Scope<'a>;

    fn index(&self, id: ScopeId) -> &Self::Output {
        &self.all[id]
    }
}

impl<'a> Scopes<'a> {
    pub fn of(tree: &'a Mod, has_locals: bool, keeps_annotations: bool) -> Result<Self, (String, TextRange)> {
        let mut scopes = Self {
            all: Vec::new(),
            by_node: AHashMap::new(),
            has_locals,
            keeps_annotations,
            current: 0,
            depth: 0,
            error: None,
        };
        scopes.inside(tree.range(), ScopeKind::Module, |scopes| match tree {
            Mod::Module(module) => scopes.visit_body(&module.body),
            Mod::Expression(expression) => scopes.visit_expr(&expression.body),
        });
        for id in 0..scopes.all.len() {
            scopes.capture(id);
        }
        scopes.error.take().map_or(Ok(scopes), Err)
    }

    pub fn find(&self, node: impl Ranged, kind: ScopeKind) -> ScopeId {
        self.by_node[&(node.range(), kind)]
    }

    pub fn mangle<'n>(&self, scope: ScopeId, name: &'n str) -> Cow<'n, str> {
        match self.all[scope].class.map(|class| class.trim_start_matches('_')) {
            Some(class) if name.starts_with("__") && !name.ends_with("__") && !class.is_empty() => {
                format!("_{class}{name}").into()
            }
            _ => name.into(),
        }
    }

    /// `name` is already mangled.
    pub fn resolve(&self, from: ScopeId, name: &str) -> Place {
        let (mut id, mut sees_class, mut in_namespace) = (from, true, false);
        let variable = loop {
            let scope = &self.all[id];
            match scope.kind {
                ScopeKind::Module => {
                    in_namespace |= self.has_locals && self.all[from].frame == id && !scope.globals.contains(name);
                    break None;
                }
                ScopeKind::Class if !sees_class && name == CLASS_CELL => break Some(id),
                ScopeKind::Class if !sees_class => {}
                _ if scope.nonlocals.contains_key(name) => {}
                _ if scope.globals.contains(name) => break None,
                ScopeKind::Class if scope.bound.contains(name) => return Place::Namespace(None),
                ScopeKind::Class => in_namespace = true,
                _ if scope.bound.contains(name) => break Some(id),
                _ => {}
            }
            sees_class &= scope.kind == ScopeKind::TypeParameters;
            id = scope.parent;
        };
        if in_namespace { Place::Namespace(variable) } else { variable.map_or(Place::Global, Place::Variable) }
    }

    fn capture(&mut self, id: ScopeId) {
        for (name, range) in self.all[id].nonlocals.clone() {
            if !matches!(self.resolve(id, &name), Place::Variable(_)) {
                self.fail(format!("no binding for nonlocal '{name}' found"), range);
            }
        }
        for name in std::mem::take(&mut self.all[id].used) {
            let (Place::Variable(owner) | Place::Namespace(Some(owner))) = self.resolve(id, &name) else { continue };
            let mut frame = self.all[id].frame;
            while frame != self.all[owner].frame {
                self.all[owner].cells.insert(name.clone());
                self.all[frame].free.insert((owner, name.clone()));
                frame = self.all[self.all[frame].parent].frame;
            }
        }
    }

    fn fail(&mut self, message: impl Into<String>, range: TextRange) {
        self.error.get_or_insert_with(|| (message.into(), range));
    }

    fn inside(&mut self, range: TextRange, kind: ScopeKind, visit: impl FnOnce(&mut Self)) {
        let (id, parent) = (self.all.len(), self.current);
        let is_inline = matches!(kind, ScopeKind::Comprehension | ScopeKind::TypeParameters);
        self.all.push(Scope {
            kind,
            parent,
            frame: if is_inline { self.all[parent].frame } else { id },
            bound: Names::default(),
            cells: Names::default(),
            free: IndexSet::default(),
            yields: false,
            awaits: false,
            used: Names::default(),
            globals: AHashSet::new(),
            nonlocals: AHashMap::new(),
            class: self.all.get(parent).and_then(|scope| scope.class),
        });
        self.by_node.insert((range, kind), id);
        self.current = id;
        visit(self);
        self.current = parent;
    }

    fn nested(&mut self, range: TextRange, visit: impl FnOnce(&mut Self)) {
        if self.depth == MAX_DEPTH {
            return self.fail("Source is too deeply nested", range);
        }
        self.depth += 1;
        visit(self);
        self.depth -= 1;
    }

    fn frame(&mut self) -> &mut Scope<'a> {
        let frame = self.all[self.current].frame;
        &mut self.all[frame]
    }

    fn read(&mut self, name: &'a str) {
        let name = self.mangle(self.current, name);
        self.all[self.current].used.insert(name);
    }

    fn bind(&mut self, name: &'a str) {
        self.read(name);
        let name = self.mangle(self.current, name);
        self.all[self.current].bound.insert(name);
    }

    fn declare(&mut self, names: &'a [ast::Identifier], word: &str, range: TextRange) {
        for name in names {
            let name = self.mangle(self.current, name.as_str());
            let scope = &mut self.all[self.current];
            let is_global = word == "global";
            let other = if is_global { scope.nonlocals.contains_key(&name) } else { scope.globals.contains(&name) };
            let is_repeated = scope.nonlocals.contains_key(&name) || scope.globals.contains(&name);
            let problem = match scope.kind {
                ScopeKind::Module if is_global => None,
                ScopeKind::Module => Some("nonlocal declaration not allowed at module level".to_owned()),
                _ if other => Some(format!("name '{name}' is nonlocal and global")),
                _ if is_repeated => None,
                _ if scope.bound.contains(&name) && !scope.used.contains(&name) => {
                    Some(format!("name '{name}' is parameter and {word}"))
                }
                _ if scope.bound.contains(&name) => {
                    Some(format!("name '{name}' is assigned to before {word} declaration"))
                }
                _ if scope.used.contains(&name) => Some(format!("name '{name}' is used prior to {word} declaration")),
                _ => None,
            };
            if is_global {
                scope.globals.insert(name);
            } else {
                scope.nonlocals.insert(name, range);
            }
            if let Some(problem) = problem {
                self.fail(problem, range);
            }
        }
    }

    fn function(&mut self, range: TextRange, parameters: Option<&'a ast::Parameters>, body: impl FnOnce(&mut Self)) {
        self.inside(range, ScopeKind::Function, |scopes| {
            for parameter in parameters.into_iter().flatten() {
                let name = scopes.mangle(scopes.current, parameter.name().as_str());
                if !scopes.all[scopes.current].bound.insert(name) {
                    let message = format!("duplicate argument '{}' in function definition", parameter.name());
                    scopes.fail(message, parameter.range());
                }
            }
            body(scopes);
        });
    }

    /// They are evaluated when they are read, so the function captures the variables that they mention.
    fn annotations(&mut self, function: &'a ast::StmtFunctionDef) {
        let annotations = function.parameters.iter().map(|it| it.annotation()).chain([function.returns.as_deref()]);
        let mut names = NamesIn::default();
        annotations.flatten().filter(|_| self.keeps_annotations).for_each(|it| names.visit_expr(it));
        names.found.into_iter().for_each(|name| self.read(name));
    }

    fn defaults(&mut self, parameters: Option<&'a ast::Parameters>) {
        for default in parameters.into_iter().flatten().filter_map(|parameter| parameter.default()) {
            self.visit_expr(default);
        }
    }

    fn generic(&mut self, parameters: Option<&'a ast::TypeParams>, visit: impl FnOnce(&mut Self)) {
        let Some(parameters) = parameters else { return visit(self) };
        self.inside(parameters.range, ScopeKind::TypeParameters, |scopes| {
            for name in parameters.iter().map(ast::TypeParam::name) {
                if scopes.all[scopes.current].bound.contains(name.as_str()) {
                    scopes.fail(format!("duplicate type parameter '{name}'"), name.range);
                }
                scopes.bind(name.as_str());
            }
            for (range, value) in parameters.iter().flat_map(lazy_parts).flatten() {
                scopes.function(range, None, |scopes| scopes.visit_expr(value));
            }
            visit(scopes);
        });
    }

    fn comprehension(&mut self, whole: &'a Expr, clauses: &'a [ast::Comprehension], items: [Option<&'a Expr>; 2]) {
        let kind = if whole.is_generator_expr() { ScopeKind::GeneratorExpression } else { ScopeKind::Comprehension };
        if self.depth + u16::try_from(clauses.len()).unwrap_or(MAX_DEPTH).min(MAX_DEPTH) > MAX_DEPTH {
            return self.fail("Source is too deeply nested", whole.range());
        }
        if let Some(clause) = clauses.iter().find(|clause| any_over_expr(&clause.iter, &Expr::is_named_expr)) {
            self.fail(
                "assignment expression cannot be used in a comprehension iterable expression",
                clause.iter.range(),
            );
        }
        self.visit_expr(&clauses[0].iter);
        self.inside(whole.range(), kind, |scopes| {
            for (index, clause) in clauses.iter().enumerate() {
                scopes.frame().awaits |= clause.is_async;
                if index > 0 {
                    scopes.visit_expr(&clause.iter);
                }
                scopes.visit_expr(&clause.target);
                clause.ifs.iter().for_each(|test| scopes.visit_expr(test));
            }
            items.into_iter().flatten().for_each(|item| scopes.visit_expr(item));
        });
    }

    /// `:=` in a comprehension binds in the scope around it.
    fn walrus(&mut self, name: &'a ast::ExprName) {
        self.read(name.id.as_str());
        let inner = self.current;
        while matches!(self.all[self.current].kind, ScopeKind::Comprehension | ScopeKind::GeneratorExpression) {
            if self.all[self.current].bound.contains(name.id.as_str()) {
                let message =
                    format!("assignment expression cannot rebind comprehension iteration variable '{}'", name.id);
                self.fail(message, name.range);
            }
            self.current = self.all[self.current].parent;
        }
        if inner != self.current && self.all[self.current].kind == ScopeKind::Class {
            self.fail("assignment expression within a comprehension cannot be used in a class body", name.range);
        }
        self.bind(name.id.as_str());
        self.current = inner;
    }

    fn statement(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(function) => {
                function.decorator_list.iter().for_each(|it| self.visit_expr(&it.expression));
                self.defaults(Some(&function.parameters));
                self.bind(function.name.as_str());
                self.generic(function.type_params.as_deref(), |scopes| {
                    scopes.function(function.range, Some(&function.parameters), |scopes| {
                        scopes.visit_body(&function.body);
                        scopes.annotations(function);
                    });
                });
            }
            Stmt::ClassDef(class) => {
                class.decorator_list.iter().for_each(|it| self.visit_expr(&it.expression));
                self.bind(class.name.as_str());
                self.generic(class.type_params.as_deref(), |scopes| {
                    class.arguments.iter().for_each(|arguments| scopes.visit_arguments(arguments));
                    scopes.inside(class.range, ScopeKind::Class, |scopes| {
                        scopes.frame().class = Some(class.name.as_str());
                        scopes.visit_body(&class.body);
                    });
                });
            }
            Stmt::TypeAlias(alias) => {
                self.visit_expr(&alias.name);
                self.generic(alias.type_params.as_deref(), |scopes| {
                    scopes.function(alias.range, None, |scopes| scopes.visit_expr(&alias.value));
                });
            }
            // Annotations are kept as text, and evaluated when they are read.
            Stmt::AnnAssign(assignment) => {
                assignment.value.iter().for_each(|value| self.visit_expr(value));
                self.visit_expr(&assignment.target);
            }
            Stmt::Import(ast::StmtImport { names, .. }) | Stmt::ImportFrom(ast::StmtImportFrom { names, .. }) => {
                names.iter().for_each(|alias| self.bind(bound_by(alias)));
            }
            Stmt::Global(declaration) => self.declare(&declaration.names, "global", declaration.range),
            Stmt::Nonlocal(declaration) => self.declare(&declaration.names, "nonlocal", declaration.range),
            // Each manager is one level of the compiler's recursion.
            Stmt::With(with) if usize::from(self.depth) + with.items.len() > usize::from(MAX_DEPTH) => {
                self.fail("Source is too deeply nested", with.range);
            }
            _ => {
                self.frame().awaits |= matches!(
                    statement,
                    Stmt::For(ast::StmtFor { is_async: true, .. }) | Stmt::With(ast::StmtWith { is_async: true, .. })
                );
                visitor::walk_stmt(self, statement);
            }
        }
    }

    fn expression(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) if name.ctx == ExprContext::Load => {
                self.read(name.id.as_str());
                // As in CPython, a function that mentions `super` is given the class that it stands in.
                if name.id == "super" {
                    self.read(CLASS_CELL);
                }
            }
            Expr::Name(name) if name.id == "__debug__" => self.fail("cannot assign to __debug__", name.range),
            Expr::Name(name) => self.bind(name.id.as_str()),
            Expr::Named(named) => {
                self.visit_expr(&named.value);
                named.target.as_name_expr().into_iter().for_each(|name| self.walrus(name));
            }
            Expr::Lambda(lambda) => {
                self.defaults(lambda.parameters.as_deref());
                self.function(lambda.range, lambda.parameters.as_deref(), |scopes| scopes.visit_expr(&lambda.body));
            }
            Expr::ListComp(ast::ExprListComp { elt, generators, .. })
            | Expr::SetComp(ast::ExprSetComp { elt, generators, .. })
            | Expr::Generator(ast::ExprGenerator { elt, generators, .. }) => {
                self.comprehension(expression, generators, [Some(elt), None]);
            }
            Expr::DictComp(dict) => {
                self.comprehension(expression, &dict.generators, [dict.key.as_deref(), Some(&dict.value)]);
            }
            _ => {
                let yields = matches!(expression, Expr::Yield(_) | Expr::YieldFrom(_));
                match self.all[self.current].kind {
                    _ if !yields => {}
                    ScopeKind::Function => self.frame().yields = true,
                    ScopeKind::Comprehension => self.fail("'yield' inside comprehension", expression.range()),
                    ScopeKind::GeneratorExpression => {
                        self.fail("'yield' inside generator expression", expression.range());
                    }
                    _ => self.fail("'yield' outside function", expression.range()),
                }
                self.frame().awaits |= expression.is_await_expr();
                visitor::walk_expr(self, expression);
            }
        }
    }
}

pub(super) fn bound_by(alias: &ast::Alias) -> &str {
    let name = alias.asname.as_ref().unwrap_or(&alias.name).as_str();
    name.split_once('.').map_or(name, |(package, _)| package)
}

impl<'a> Visitor<'a> for Scopes<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        self.nested(statement.range(), |scopes| scopes.statement(statement));
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        self.nested(expression.range(), |scopes| scopes.expression(expression));
    }

    fn visit_except_handler(&mut self, handler: &'a ast::ExceptHandler) {
        let ast::ExceptHandler::ExceptHandler(clause) = handler;
        clause.name.iter().for_each(|name| self.bind(name.as_str()));
        visitor::walk_except_handler(self, handler);
    }

    fn visit_pattern(&mut self, pattern: &'a Pattern) {
        if let Some(name) = super::patterns::captured_by(pattern) {
            self.bind(name.as_str());
        }
        self.nested(pattern.range(), |scopes| visitor::walk_pattern(scopes, pattern));
    }
}

#[derive(Default)]
struct NamesIn<'a> {
    found: Vec<&'a str>,
    depth: u16,
}

impl<'a> Visitor<'a> for NamesIn<'a> {
    fn visit_expr(&mut self, expression: &'a Expr) {
        self.found.extend(expression.as_name_expr().map(|name| name.id.as_str()));
        if self.depth < MAX_DEPTH {
            self.depth += 1;
            visitor::walk_expr(self, expression);
            self.depth -= 1;
        }
    }
}

/// The bound and the default of a type parameter. Each is a function, whose scope is found by the range beside it.
pub(super) fn lazy_parts(parameter: &ast::TypeParam) -> [Option<(TextRange, &Expr)>; 2] {
    let bound = parameter.as_type_var().and_then(|variable| variable.bound.as_deref());
    [bound.map(|it| (parameter.name().range, it)), parameter.default().map(|it| (parameter.range(), it))]
}

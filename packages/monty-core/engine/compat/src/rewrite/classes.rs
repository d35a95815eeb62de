//! Classes. The engine makes one without bases or decorated methods, and a helper builds the real one from that.

use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::Ranged;

use super::{Rewriter, Scope};
use crate::{
    knowledge::{DESCRIPTORS, EXCEPTIONS, SETATTR},
    survey::last_name,
    text::{Text, fingerprint},
};

pub(super) struct Class<'a> {
    pub name: &'a str,
    /// Tells `super()` which class it was written in, whatever has become of that name.
    key: u32,
    /// Whether the engine's own `dataclass` is not enough for it.
    pub is_rebuilt: bool,
}

const UNSUPPORTED_METHODS: [(&str, &str); 3] = [
    ("__new__", "use `__init__`, or a function that makes the object"),
    ("__del__", "call a `close` method, or use `with`"),
    ("__getattribute__", "use `__getattr__` or a property"),
];

impl<'a> Rewriter<'a, '_> {
    /// Prints a class. One that is nested in another goes under the hidden name `hoisted`, before its owner.
    pub(super) fn class(&mut self, class: &'a ast::StmtClassDef, hoisted: Option<&str>) {
        let mut nested = Vec::new();
        for inner in class.body.iter().filter_map(Stmt::as_class_def_stmt) {
            let name = self.temporary();
            self.class(inner, Some(&name));
            nested.push(name);
        }
        let is_rebuilt = hoisted.is_some() || self.needs_rebuilding(class);
        let key = fingerprint(&self.input.source[class.range()]);
        self.classes.push(Class { name: &class.name, key, is_rebuilt });
        self.decorators(&class.decorator_list);
        if is_rebuilt {
            let bases = self.bases(class);
            self.line(&class.name, &format!("@$make_class('{}', {key}, %)", class.name), [bases]);
        }
        self.suite(&class.name, &format!("class {}:", hoisted.unwrap_or(&class.name)), [], |this| {
            this.within(Scope { is_class: true, ..Scope::default() }, |this| {
                let (mut names, mut nested) = (Vec::new(), nested.into_iter());
                class.body.iter().for_each(|member| this.member(member, &mut names, &mut nested));
                // The engine cannot list a class's members, and a subclass may come in any later feed.
                let line = this.replace(&class.name, &format!("__monty_names__ = '{}'", names.join(" ")), []);
                this.emit(line);
            });
        });
        self.classes.pop();
    }

    fn needs_rebuilding(&self, class: &'a ast::StmtClassDef) -> bool {
        let defines = |name: &str| {
            class.body.iter().any(|it| it.as_function_def_stmt().is_some_and(|it| it.name.as_str() == name))
        };
        let is_special = |member: &'a Stmt| match member {
            Stmt::FunctionDef(method) => !method.decorator_list.is_empty(),
            Stmt::Assign(assign) => assign.value.is_call_expr() && self.makes_descriptor(&assign.value),
            Stmt::AnnAssign(field) => {
                ["InitVar", "KW_ONLY"].iter().any(|word| self.input.source[field.annotation.range()].contains(word))
                    || field.value.as_ref().is_some_and(|value| self.is_special_field(value))
            }
            _ => false,
        };
        let has_options = |decorator: &ast::Decorator| {
            let call = decorator.expression.as_call_expr().filter(|call| self.is(&call.func, "dataclasses.dataclass"));
            call.is_some_and(|call| {
                call.arguments.keywords.iter().any(|it| it.arg.as_ref().is_none_or(|name| name != "frozen"))
            })
        };
        !self.is_bare()
            && (class.arguments.as_ref().is_some_and(|it| !it.is_empty())
                || class.body.iter().any(is_special)
                || class.decorator_list.iter().any(has_options)
                || self.input.source[class.range()].contains("super(")
                || (self.has(SETATTR) && defines("__setattr__"))
                || (defines("__getitem__") && !defines("__iter__")))
    }

    fn makes_descriptor(&self, value: &Expr) -> bool {
        self.has(DESCRIPTORS)
            || matches!(last_name(value), "property" | "staticmethod" | "classmethod" | "cached_property")
    }

    fn is_special_field(&self, value: &'a Expr) -> bool {
        let Some(call) = value.as_call_expr() else { return false };
        if !self.is(&call.func, "dataclasses.field") {
            return self.makes_descriptor(value);
        }
        call.arguments.keywords.iter().any(|keyword| match keyword.arg.as_ref().map(ast::Identifier::as_str) {
            Some("default") => false,
            Some("default_factory") => self.may_reach_host(&keyword.value),
            _ => true,
        })
    }

    /// The bases as a list, then the keywords.
    fn bases(&mut self, class: &'a ast::StmtClassDef) -> Text {
        let mut bases = Vec::new();
        if self.has(EXCEPTIONS) {
            self.need_symbol("raising");
        }
        for base in class.bases() {
            let base = base.as_subscript_expr().map_or(base, |generic| &generic.value);
            bases.push(match self.resolve(base).as_deref() {
                Some("builtins.object" | "typing.Generic") => continue,
                Some("builtins.dict" | "typing.Dict") => self.fill(base, "$collections__Dict", []),
                Some("builtins.list" | "typing.List") => self.fill(base, "$collections__List", []),
                Some("typing.Protocol") => self.fill(base, "$typing__Protocol", []),
                Some(path)
                    if path.starts_with("typing.") && !path.ends_with("TypedDict") && !path.ends_with("Tuple") =>
                {
                    let module = self.module_object(base, "collections.abc").unwrap_or_default();
                    self.fill(base, &format!("%.{}", last_name(base)), [module])
                }
                _ if base.is_call_expr() => {
                    let made = self.operand(base);
                    self.fill(base, "$typing__tuple_base(%)", [made])
                }
                _ => self.operand(base),
            });
        }
        let mut parts = vec![self.fill(&class.name, "[%]", [Text::join(class.name.range(), bases, ", ")])];
        for keyword in class.keywords() {
            if keyword.arg.as_ref().is_some_and(|name| name == "metaclass") && !self.is(&keyword.value, "abc.ABCMeta") {
                self.refuse(keyword, "metaclasses are not supported; use `__init_subclass__` or a class decorator");
            }
            parts.push(self.rebuild(keyword));
        }
        Text::join(class.name.range(), parts, ", ")
    }

    fn member(&mut self, member: &'a Stmt, names: &mut Vec<String>, nested: &mut impl Iterator<Item = String>) {
        let bound: Vec<&'a str> = match member {
            Stmt::FunctionDef(method) => {
                self.method(method);
                vec![&method.name]
            }
            Stmt::ClassDef(inner) => {
                self.line(&inner.name, &format!("{} = {}", inner.name, nested.next().unwrap_or_default()), []);
                vec![&inner.name]
            }
            Stmt::AnnAssign(field) => {
                let value = field.value.as_ref().map(|value| self.operand(value));
                let template = if value.is_some() { "%: (%) = %" } else { "%: (%)" };
                let parts = [self.expression(&field.target), Text::copy(field.annotation.range())];
                self.line(field, template, parts.into_iter().chain(value));
                field.value.iter().map(|_| last_name(&field.target)).collect()
            }
            Stmt::Assign(assign) => self.class_variables(assign),
            Stmt::Pass(_) | Stmt::Expr(_) => return self.statement(member),
            _ => {
                let keyword = ruff_text_size::TextRange::at(member.start(), 1.into());
                return self.refuse(
                    keyword,
                    "a class body can hold only methods, classes and assignments; move this statement out of it",
                );
            }
        };
        names.extend(bound.iter().map(|name| self.mangled(name)));
        self.scope().bindings.assigned.extend(bound);
    }

    /// The engine takes only `name = value`.
    fn class_variables(&mut self, assign: &'a ast::StmtAssign) -> Vec<&'a str> {
        let (value, mut names) = (self.stash_unless_single(assign), Vec::new());
        for target in &assign.targets {
            let items = target.as_tuple_expr().map(|tuple| tuple.elts.as_slice());
            for (index, item) in items.unwrap_or(std::slice::from_ref(target)).iter().enumerate() {
                if !item.is_name_expr() {
                    self.refuse(item, "a class body can assign only to plain names; move this statement out of it");
                }
                let template =
                    items.map_or("% = %".to_owned(), |items| format!("% = $unpacked(%, {})[{index}]", items.len()));
                let name = self.expression(item);
                self.line(assign, &template, [name, value.clone()]);
                names.push(last_name(item));
            }
        }
        names
    }

    fn stash_unless_single(&mut self, assign: &'a ast::StmtAssign) -> Text {
        match assign.targets.as_slice() {
            [Expr::Name(_)] => self.operand(&assign.value),
            _ => Text::made(assign.value.range(), self.stash(&assign.value)),
        }
    }

    fn method(&mut self, method: &'a ast::StmtFunctionDef) {
        if let Some((name, advice)) = UNSUPPORTED_METHODS.iter().find(|(name, _)| *name == method.name.as_str()) {
            self.refuse(&method.name, format!("`{name}` is not supported; {advice}"));
        }
        let name = self.mangled(&method.name);
        // Decorators are evaluated first, because `@x.setter` reads the name that the `def` then rebinds.
        let decorators: Vec<String> = method.decorator_list.iter().map(|it| self.stash(&it.expression)).collect();
        self.undecorated(method, &name);
        if let Some(docstring) = self.wanted_docstring(method) {
            self.line(&method.name, &format!("{name} = $with_attribute('__doc__', %)({name})"), [docstring]);
        }
        for (decorator, variable) in method.decorator_list.iter().zip(decorators).rev() {
            self.line(decorator, &format!("{name} = {variable}({name})"), []);
        }
    }

    /// `super().name`.
    pub(super) fn inherited(&mut self, attribute: &'a ast::ExprAttribute) -> Option<Text> {
        let call = attribute.value.as_call_expr().filter(|call| self.is(&call.func, "builtins.super"))?;
        let parts = if let [class, receiver] = &*call.arguments.args {
            [self.operand(class), self.operand(receiver)]
        } else {
            let method =
                self.scopes.iter().rposition(|scope| scope.is_class).and_then(|class| self.scopes.get(class + 1))?;
            [self.classes.last()?.key.to_string(), method.receiver?.to_owned()]
                .map(|text| Text::made(call.range(), text))
        };
        Some(self.fill(attribute, &format!("$inherited(%, %, '{}')", self.mangled(&attribute.attr)), parts))
    }
}

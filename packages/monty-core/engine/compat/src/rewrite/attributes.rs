//! Attributes that the engine cannot find: properties, members that we add to its types, and its methods as values.

use ruff_python_ast::{self as ast, Expr};
use ruff_text_size::Ranged;

use super::{Rewriter, imports::is_native, lists};
use crate::{
    knowledge::{CLASSES, GETATTR, SETATTR},
    survey::last_name,
    text::Text,
};

/// Methods of the engine's types that are worth passing around. It can call them, but not read them.
const NATIVE_METHODS: &str = "add append appendleft capitalize casefold center clear copy count date decode discard encode \
    endswith exists extend find findall format fullmatch get group hex index insert intersection is_dir is_file isalnum \
    isalpha isdecimal isdigit isdisjoint islower isnumeric isoformat isspace issubset issuperset istitle isupper items \
    join keys ljust lower lstrip match pop popleft quantize read read_bytes read_text readline remove replace reverse rjust rstrip \
    search setdefault split splitlines startswith stat strftime strip sub swapcase timestamp title total_seconds union \
    update upper values weekday write write_bytes write_text writerow zfill fromisoformat fromkeys fromhex now today";
/// Attributes of functions and classes.
const REFLECTION: &str = "__name__ __qualname__ __doc__ __wrapped__ __module__ __class__ __dict__ __mro__ __bases__ \
    __subclasses__ __getitem__ __contains__ __len__ __iter__ __next__ __lt__ __eq__ __str__ __repr__ __hash__ __call__ __init__ mro";

impl<'a> Rewriter<'a, '_> {
    /// Rewrites the reading of an attribute. `call` is the call of it, if it is called.
    pub(super) fn attribute(
        &mut self,
        attribute: &'a ast::ExprAttribute,
        call: Option<&'a ast::ExprCall>,
    ) -> Option<Text> {
        if let Some(inherited) = self.inherited(attribute) {
            return Some(inherited);
        }
        let name = self.mangled(&attribute.attr);
        self.plain_file = Some(attribute.value.range());
        self.refuse_writing_to_dict(&attribute.value, &name);
        let is_module =
            self.resolve(&attribute.value).is_some_and(|path| is_native(&path) || self.library.module(&path).is_some());
        if let Some(module) =
            self.resolve(&attribute.value).filter(|module| attribute.ctx.is_load() && self.lacks_export(module, &name))
        {
            return Some(self.fill(attribute, &format!("$missing_attribute('{module}', '{name}')"), []));
        }
        if attribute.ctx.is_load() && !is_module && self.needs_lookup(attribute, &name, call) {
            let owner = self.operand(&attribute.value);
            return Some(self.fill(attribute, &format!("$get(%, '{name}')"), [owner]));
        }
        if name == "__name__" && last_name(&attribute.value) == "type" {
            // The engine's own `type` has the right name.
            let arguments = self.rebuild(&attribute.value.as_call_expr()?.arguments);
            return Some(super::expressions::splice(
                attribute.range(),
                [(attribute.value.as_call_expr()?.arguments.range(), arguments)],
            ));
        }
        (name != attribute.attr.as_str()).then(|| {
            let owner = self.operand(&attribute.value);
            self.replace(attribute, &format!("%.{name}"), [owner])
        })
    }

    fn needs_lookup(&mut self, attribute: &'a ast::ExprAttribute, name: &str, call: Option<&'a ast::ExprCall>) -> bool {
        let owner = &*attribute.value;
        let is_self = owner.as_name_expr().is_some_and(|it| it.id == "self");
        let mut is_member = false;
        if !is_self && self.library.members(name).next().is_some() && self.member_is_lacking(attribute, call) {
            for file in self.library.members(name) {
                if self.is_available(file)
                    && file.pragma("when").split_whitespace().all(|name| self.input.knowledge.has(name))
                {
                    self.need(file);
                    is_member = true;
                }
            }
        }
        let is_type = self.resolve(owner).is_some_and(|path| {
            lists("builtins.str builtins.bytes builtins.dict builtins.list builtins.set builtins.frozenset", &path)
        });
        let is_native_method = match call {
            Some(_) => is_type && !name.starts_with("from"),
            None => {
                is_type || (!is_self && lists(NATIVE_METHODS, name) && !self.input.survey.own_attributes.contains(name))
            }
        };
        let is_reflection =
            lists(REFLECTION, name) && !(name == "__name__" && owner.is_call_expr() && last_name(owner) == "type");
        if is_reflection {
            self.need_symbol("attributes_of");
        }
        is_member || is_native_method || is_reflection || self.has(GETATTR) || self.input.knowledge.is_computed(name)
    }

    /// Rewrites a value that is plainly meant to be called, such as a `key=`.
    pub(super) fn callback(&mut self, function: &'a Expr) -> Text {
        match function {
            Expr::Attribute(method) if lists(NATIVE_METHODS, &method.attr) && self.resolve(function).is_none() => {
                self.attribute(method, None).unwrap_or_else(|| {
                    let owner = self.operand(&method.value);
                    self.fill(method, &format!("$get(%, '{}')", method.attr), [owner])
                })
            }
            _ => self.expression(function),
        }
    }

    /// `__dict__` and `vars()` give a copy, so changing one would be lost.
    fn refuse_writing_to_dict(&mut self, owner: &Expr, method: &str) {
        let is_dict = match owner {
            Expr::Attribute(attribute) => attribute.attr.as_str() == "__dict__",
            Expr::Call(call) => self.is(&call.func, "builtins.vars"),
            _ => false,
        };
        if is_dict && lists("update pop popitem setdefault clear __setitem__", method) {
            self.refuse(owner, "an object's `__dict__` cannot be changed; use `setattr`");
        }
    }

    /// Whether assigning to this takes a helper.
    pub(super) fn is_computed_target(&self, target: &Expr) -> bool {
        match target {
            _ if self.is_bare() => false,
            Expr::Tuple(ast::ExprTuple { elts, .. }) | Expr::List(ast::ExprList { elts, .. }) => {
                elts.iter().any(|item| self.is_computed_target(item))
            }
            Expr::Starred(starred) => self.is_computed_target(&starred.value),
            Expr::Subscript(item) => last_name(&item.value) == "__dict__",
            Expr::Attribute(attribute) => {
                // What is set on a class has to reach its subclasses, which hold copies.
                let owner = last_name(&attribute.value);
                let may_be_class = lists("cls type __class__", owner) || owner.starts_with(char::is_uppercase);
                (may_be_class && (self.has(CLASSES) || (self.scopes.len() > 1 && self.input.file.is_none())))
                    || self.has(SETATTR)
                    || self.input.knowledge.is_computed(&self.mangled(&attribute.attr))
                    || self.is(target, "sys.stdout")
                    || self.is(target, "sys.stderr")
            }
            _ => false,
        }
    }

    /// Prints the assignment of `value` to any target.
    pub(super) fn assign(&mut self, target: &'a Expr, value: Text) {
        match target {
            _ if !self.is_computed_target(target) => {
                let text = self.operand(target);
                self.line(target, "% = %", [text, value]);
            }
            Expr::Attribute(attribute) if self.is(&attribute.value, "sys") => {
                self.line(target, &format!("__monty_item = $sys__redirect('{}', %)", attribute.attr), [value]);
            }
            Expr::Attribute(attribute) => {
                let owner = self.operand(&attribute.value);
                self.line(
                    target,
                    &format!("$set_attribute(%, '{}', %)", self.mangled(&attribute.attr)),
                    [owner, value],
                );
            }
            Expr::Subscript(item) => match item.value.as_attribute_expr() {
                Some(dict) => {
                    let parts = [self.operand(&dict.value), self.operand(&item.slice), value];
                    self.line(target, "$set_in_dict(%, %, %)", parts);
                }
                None => self.refuse(target, "an object's `__dict__` cannot be changed; use `setattr`"),
            },
            Expr::Tuple(ast::ExprTuple { elts, .. }) | Expr::List(ast::ExprList { elts, .. }) => {
                let names: Vec<String> = elts.iter().map(|_| self.temporary()).collect();
                let star = |item: &Expr| if item.is_starred_expr() { "*" } else { "" };
                let pattern: Vec<String> =
                    elts.iter().zip(&names).map(|(item, name)| format!("{}{name}", star(item))).collect();
                self.line(target, &format!("[{}] = %", pattern.join(", ")), [value]);
                for (item, name) in elts.iter().zip(names) {
                    self.assign(
                        item.as_starred_expr().map_or(item, |starred| &starred.value),
                        Text::made(item.range(), name),
                    );
                }
            }
            _ => self.refuse(target, "this cannot be assigned to; assign to a name, an item or an attribute"),
        }
    }
}

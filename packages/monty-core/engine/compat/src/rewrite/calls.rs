//! Calls: picks the function, and tells each argument how it will be used.

use ruff_python_ast::{self as ast, Expr};
use ruff_text_size::Ranged;

use super::{LATE_CHECK, Rewriter, expressions::splice, lists};
use crate::{
    knowledge::{LATE_CHECKS, TRUTH},
    survey::last_name,
    text::Text,
};

/// Functions and methods that go through their first argument to the end.
const CONSUMERS: &str = "list tuple set frozenset sorted sum min max bytes deque join extend extendleft writerows \
    writelines fromkeys union intersection difference symmetric_difference issubset issuperset isdisjoint fsum prod \
    product permutations combinations combinations_with_replacement mean fmean median stdev pstdev variance mode \
    nlargest nsmallest _make DictReader reader";
/// Those that also accept a mapping.
const MAPPING_CONSUMERS: &str = "dict update Counter OrderedDict subtract";
/// Those that are as eager or as lazy as what is done with their own result.
const ADAPTERS: &str = "builtins.enumerate builtins.zip builtins.map builtins.filter builtins.reversed";
const TAKE_FUNCTION_FIRST: &str =
    "map filter partial reduce starmap takewhile dropwhile filterfalse to_thread defaultdict iter submit";

impl<'a> Rewriter<'a, '_> {
    pub(super) fn call(&mut self, call: &'a ast::ExprCall) -> Text {
        let path = self.resolve(&call.func).unwrap_or_default();
        if let Some(text) = self.new_exception(call, &path).or_else(|| self.simple_call(call, &path)) {
            return text;
        }
        let is_consumed = self.is_consumed(call);
        let is_eager_test = lists("builtins.any builtins.all", &path) && self.is_eager_test(call);
        let function =
            self.patched(&call.func, Some(call)).or_else(|| self.attribute(call.func.as_attribute_expr()?, Some(call)));
        let is_native = function.is_none();
        let function = function.unwrap_or_else(|| {
            if call.func.is_name_expr() || call.func.is_attribute_expr() {
                self.rebuild(&*call.func)
            } else {
                self.expression(&call.func)
            }
        });

        // A function of the user's may share a name with one of these, but does not promise to behave like it.
        let name = last_name(&call.func);
        let is_known =
            (call.func.is_attribute_expr() || !path.is_empty()) && !self.input.survey.definitions.contains_key(name);
        let name = if is_known { name } else { "" };
        let passes_on = is_consumed && lists(ADAPTERS, &path);
        let mut parts = vec![(call.func.range(), function)];
        for (index, argument) in call.arguments.args.iter().enumerate() {
            let is_only_iterable = index == 0 && (call.arguments.args.len() == 1 || !lists("min max", name));
            let text = match argument {
                Expr::Starred(_) => self.expression(argument),
                _ if index == 0 && lists(TAKE_FUNCTION_FIRST, name) => self.callback(argument),
                _ if index == 1 && name == "defaultdict" => self.as_dict(argument),
                _ if index == 0 && lists(MAPPING_CONSUMERS, name) => self.as_dict(argument),
                _ if lists("reader DictReader", name) && !argument.is_generator_expr() => self.iterable(argument),
                _ if is_only_iterable && lists(CONSUMERS, name) && path.is_empty() && name != "join" => {
                    self.drained_by(argument, "$drain_iterator((%))")
                }
                _ if is_only_iterable && lists(CONSUMERS, name) => self.drained(argument),
                _ if (passes_on && is_native) || is_eager_test => {
                    self.consumed = Some(argument.range());
                    self.expression(argument)
                }
                _ => {
                    if lists("builtins.next builtins.any builtins.all", &path) {
                        self.contained = Some(argument.range());
                    }
                    if lists("load dump writer DictWriter", name) {
                        self.plain_file = Some(argument.range());
                    }
                    self.expression(argument)
                }
            };
            parts.push((argument.range(), text));
        }
        for keyword in &call.arguments.keywords {
            let text = match keyword.arg.as_ref().map(ast::Identifier::as_str) {
                None => self.as_dict(&keyword.value),
                Some("key") => self.callback(&keyword.value),
                Some("file") if is_native && path == "builtins.print" => Text::copy(keyword.value.range()),
                Some(_) => self.expression(&keyword.value),
            };
            parts.push((keyword.value.range(), text));
        }
        parts.extend(self.needless_names(call));
        parts.sort_by_key(|(range, _)| range.start());
        splice(call.range(), parts)
    }

    /// Whether `any` or `all` can take its generator expression as a list.
    pub(super) fn is_eager_test(&self, call: &'a ast::ExprCall) -> bool {
        match &*call.arguments.args {
            [Expr::Generator(generator)] => !self.must_stop_early(generator),
            [Expr::Call(inner)] => {
                lists("map zip", last_name(&inner.func))
                    && !self.may_reach_host(inner.arguments.args.first().unwrap_or(&inner.func))
            }
            _ => false,
        }
    }

    /// Whether this is a test in a function that a later feed could give the first subclass.
    fn may_gain_subclasses(&self, kind: &Expr) -> bool {
        let is_final = |it: &Expr| lists("bool bytes float frozenset int list set str tuple", last_name(it));
        let kinds = kind.as_tuple_expr().map_or(std::slice::from_ref(kind), |tuple| &tuple.elts);
        self.input.file.is_none()
            && self.scopes.len() > 1
            && !self.knows_subclasses()
            && !kinds.iter().all(is_final)
            && !kinds.iter().any(|it| last_name(it) == "type")
    }

    /// Calls that are replaced as a whole.
    fn simple_call(&mut self, call: &'a ast::ExprCall, path: &str) -> Option<Text> {
        let method = call.func.as_attribute_expr().filter(|method| method.attr.as_str() == "update");
        if let Some(dict) =
            method.and_then(|it| it.value.as_attribute_expr()).filter(|it| it.attr.as_str() == "__dict__")
        {
            let parts = [self.operand(&dict.value), self.rebuild(&call.arguments)];
            return Some(self.fill(call, "$dict_updater(%)%", parts));
        }
        match (path, &*call.arguments.args) {
            ("typing.cast", [_, value]) => {
                let value = self.operand(value);
                Some(self.replace(call, "%", [value]))
            }
            ("builtins.bool", [value]) if self.has(TRUTH) && !value.is_starred_expr() => {
                let value = self.operand(value);
                Some(self.fill(call, "$truth(%)", [value]))
            }
            ("builtins.isinstance", [_, kind]) if self.may_gain_subclasses(kind) => {
                self.output.learnt.add(LATE_CHECKS);
                let arguments = self.rebuild(&call.arguments);
                Some(self.replace(call, &format!("{LATE_CHECK}%"), [arguments]))
            }
            ("builtins.any" | "builtins.all", [argument @ Expr::Generator(generator)])
                if self.is_tied(argument, generator) =>
            {
                self.quantifier_in_place(call, generator, path == "builtins.any")
            }
            ("builtins.locals", []) => Some(self.fill(call, "$without_helpers(%)", [Text::copy(call.range())])),
            _ => None,
        }
    }
}

//! When a function or method that the engine has is not good enough. Our version is used only then, so that code
//! which the engine gets right loads nothing and runs at full speed.

use ruff_python_ast::{self as ast, Expr, ExprCall};
use ruff_text_size::Ranged;

use super::{Rewriter, imports::is_native, lists, operators::is_integer};
use crate::{
    knowledge::{
        CLASSES, FILES, FLOATS, FORMAT, ITERATORS, MAPPINGS, ORDER, PATHS, REDIRECT, TASKS, TRUTH, TUPLES, ZONES,
    },
    survey::last_name,
    text::Text,
};

/// What library files may take from `typing`. Their other imports from it are only for the type checker.
pub(super) const TYPING_AT_RUN_TIME: [&str; 3] = ["NamedTuple", "TypedDict", "TypeVar"];

/// The functions of `math` that do not turn their arguments into floats.
const MATH_OF_ANY_NUMBER: &str = "ceil comb factorial floor gcd isqrt lcm perm prod sumprod trunc";

/// For each module, the patches that stand in for something of the engine's. All others add to it.
const REPLACEMENTS: [(&str, &str); 10] = [
    ("asyncio", "gather run sleep"),
    ("bisect", "bisect bisect_left bisect_right insort insort_left insort_right"),
    (
        "builtins",
        "all any bytes enumerate filter format getattr hasattr isinstance len map max min object open pow print reversed round setattr \
         sorted str type zip",
    ),
    ("dataclasses", "dataclass field"),
    ("datetime", "datetime timedelta"),
    ("itertools", "chain groupby islice takewhile"),
    ("json", "dump dumps load loads"),
    ("re", "compile findall finditer fullmatch match search split sub"),
    ("sys", "stderr stdout"),
    ("typing", "TypeVar"),
];

pub(super) fn is_replacement(module: &str, name: &str) -> bool {
    REPLACEMENTS.iter().any(|(owner, names)| *owner == module && lists(names, name))
}

fn argument<'a>(call: &'a ExprCall, name: &str, position: usize) -> Option<&'a Expr> {
    call.arguments.find_argument_value(name, position)
}

fn literal(expression: &Expr) -> Option<&str> {
    expression.as_string_literal_expr().map(|string| string.value.to_str())
}

/// Whether an argument is absent, or a string literal that passes `test`.
fn is_absent_or(argument: Option<&Expr>, test: impl Fn(&str) -> bool) -> bool {
    argument.is_none_or(|value| literal(value).is_some_and(test))
}

fn is_utf8(encoding: &str) -> bool {
    lists("utf-8 utf8 UTF-8", encoding)
}

/// The engine's regex syntax differs from Python's in these.
fn is_portable_pattern(pattern: &str) -> bool {
    !["$", "\\Z", "[[", "(?x", "&&", "~~", "--", "{,", "\\<", "\\>", "\\0", "(?a", "(?#"]
        .iter()
        .any(|part| pattern.contains(part))
        && !pattern.split('[').skip(1).any(|rest| !rest.contains(']'))
}

fn is_plain_template(template: &str) -> bool {
    template
        .split('\\')
        .skip(1)
        .all(|rest| rest.starts_with(|c: char| c.is_ascii_digit()) && !rest[1..].starts_with(char::is_alphanumeric))
}

impl<'a> Rewriter<'a, '_> {
    /// Our version of the builtin or module member that `expression` names, if it is needed.
    pub(super) fn patched(&mut self, expression: &'a Expr, call: Option<&'a ExprCall>) -> Option<Text> {
        let path = self.resolve(expression)?;
        let (module, name) = path.rsplit_once('.').filter(|(_, name)| !name.starts_with('_'))?;
        if expression.is_attribute_expr() && is_native(module) && self.library.module(&path).is_some() {
            return self.module_object(expression, &path);
        }
        if module == "math" && self.has(FLOATS) && call.is_some() && !lists(MATH_OF_ANY_NUMBER, name) {
            return Some(self.fill(expression, "$math__converting(%)", [Text::copy(expression.range())]));
        }
        let file = self.library.patch(module, name).filter(|file| self.is_available(file))?;
        // A file of ours that patches a module works with the engine's version of it.
        let is_sibling = self.input.file.is_some_and(|own| own.key.split('.').take(2).eq(file.key.split('.').take(2)));
        let is_needed = if is_replacement(module, name) {
            !(is_sibling && module != "builtins") && self.is_lacking(module, name, call)
        } else {
            // An import has bound the name already.
            module == "builtins" || expression.is_attribute_expr()
        };
        if is_needed && path == "builtins.map" && self.calls_back_to_host(call) {
            self.output.learnt.add(ITERATORS);
        }
        // A stream can be replaced, so it is looked up each time.
        let read = if lists("sys.stdout sys.stderr", &path) { "()" } else { "" };
        is_needed.then(|| self.fill(expression, &format!("${module}_{name}{read}"), []))
    }

    fn calls_back_to_host(&self, call: Option<&'a ExprCall>) -> bool {
        call.and_then(|call| call.arguments.args.first()).is_some_and(|function| self.may_reach_host(function))
    }

    fn is_lacking(&self, module: &str, name: &str, call: Option<&'a ExprCall>) -> bool {
        let is_opaque = |call: &ExprCall| {
            call.arguments.args.iter().any(Expr::is_starred_expr)
                || call.arguments.keywords.iter().any(|it| it.arg.is_none())
        };
        let arguments = call.map_or(&[][..], |call| &call.arguments.args);
        let keyword =
            |name: &str| call.and_then(|call| call.arguments.find_keyword(name)).map(|keyword| &keyword.value);
        // For a function that is passed around, or called with `*` or `**`, the worst is assumed.
        let unless = |is_fine: &dyn Fn(&'a ExprCall) -> bool| call.is_none_or(|call| is_opaque(call) || !is_fine(call));
        let is_eager = call.is_some_and(|call| self.is_consumed(call));
        match (module, name) {
            ("builtins", "sorted" | "min" | "max") => self.needs_own_sort(call),
            ("builtins", "any" | "all") => {
                let is_lazy = arguments.first().is_some_and(Expr::is_generator_expr) || self.has(ITERATORS);
                self.has(TRUTH) || (is_lazy && !call.is_some_and(|call| self.is_eager_test(call)))
            }
            ("builtins", "map" | "filter") => {
                call.is_some()
                    && (!is_eager
                        || self.calls_back_to_host(call)
                        || !self.are_finite(arguments.get(1..).unwrap_or_default())
                        || (name == "filter" && self.has(TRUTH)))
            }
            ("builtins", "zip" | "enumerate") => call.is_some() && !(is_eager && self.are_finite(arguments)),
            ("builtins", "reversed") => call.is_some() && (!is_eager || self.has(TRUTH)),
            ("builtins", "getattr" | "hasattr") => {
                // Patches ask for special attributes in order to see what the engine sees.
                let is_patch = self.input.file.is_some_and(|file| !file.key.starts_with("modules."));
                !arguments
                    .get(1)
                    .and_then(literal)
                    .is_some_and(|name| crate::is_hidden(name) || (is_patch && name.starts_with("__")))
            }
            ("builtins", "len") => self.has(TRUTH),
            ("builtins", "format") => self.has(FORMAT),
            ("builtins", "isinstance") => {
                let is_type = |it: &Expr| last_name(it) == "type";
                self.knows_subclasses()
                    || arguments.get(1).is_some_and(|kind| ast::helpers::any_over_expr(kind, is_type))
            }
            ("builtins", "type") => {
                let is_caught = |it: &Expr| {
                    it.as_name_expr().is_some_and(|it| self.input.survey.caught_names.contains(it.id.as_str()))
                };
                matches!(arguments, [only] if self.has(CLASSES) || is_caught(only))
            }
            ("builtins", "print") => {
                let is_stream = |file: &Expr| self.is(file, "sys.stderr") || self.is(file, "sys.stdout");
                let passes_keywords =
                    call.is_some_and(|call| call.arguments.keywords.iter().any(|it| it.arg.is_none()));
                self.has(REDIRECT) || passes_keywords || keyword("file").is_some_and(|file| !is_stream(file))
            }
            ("builtins", "open") => unless(&|call| self.opens_natively(call, 1)),
            ("builtins", "pow") => arguments.len() == 3 && !arguments[1].is_number_literal_expr(),
            ("builtins", "round") => call.is_none() || call.is_some_and(|call| call.arguments.len() > 1),
            ("builtins", "object") => call.is_some(),
            ("builtins", "bytes") => !arguments.is_empty(),
            ("builtins", "str") => arguments.len() > 1 || keyword("encoding").is_some(),
            ("asyncio", "gather") => {
                self.has(TASKS) || unless(&|call| call.arguments.keywords.is_empty() && self.are_coroutines(call))
            }
            ("asyncio", _) => self.has(TASKS),
            ("bisect", _) => self.has(ORDER),
            ("dataclasses", _) => self.classes.last().is_some_and(|class| class.is_rebuilt),
            ("datetime", "datetime") => call.is_some() && self.has(ZONES),
            ("datetime", "timedelta") => {
                call.is_some_and(|call| !call.arguments.iter_source_order().all(|it| is_integer(it.value())))
            }
            ("itertools", _) => {
                call.is_some()
                    && (self.has(ITERATORS)
                        || (name == "groupby"
                            && keyword("key").or(arguments.get(1)).is_some_and(|key| self.may_reach_host(key))))
            }
            ("json", "load" | "loads") => {
                // The engine's errors are worded otherwise, which shows if one is caught.
                let is_hook =
                    |it: &ast::Keyword| name == "load" || it.arg.as_ref().is_none_or(|name| name != "parse_float");
                !self.input.survey.caught_names.is_empty()
                    || call.is_some_and(|call| call.arguments.keywords.iter().any(is_hook))
            }
            ("json", "dump") if self.has(FILES) => true,
            ("json", _) => {
                self.has(CLASSES)
                    || self.has(MAPPINGS)
                    || self.has(TUPLES)
                    || unless(&|_| keyword("default").is_none() && keyword("cls").is_none())
            }
            ("re", _) => {
                // The engine compiles a pattern again at each call.
                let may_repeat = self.indent > 0 || self.scopes.len() > 1;
                may_repeat || unless(&|call| self.matches_natively(name, call))
            }
            _ => true,
        }
    }

    fn needs_own_sort(&self, call: Option<&'a ExprCall>) -> bool {
        let key = call.and_then(|call| call.arguments.find_keyword("key"));
        self.has(ORDER) || self.has(PATHS) || key.is_some_and(|key| self.may_reach_host(&key.value))
    }

    /// `mode` is the position of that argument.
    fn opens_natively(&self, call: &ExprCall, mode: usize) -> bool {
        let is_writing = argument(call, "mode", mode).and_then(literal).is_some_and(|mode| !mode.contains('r'));
        is_absent_or(argument(call, "mode", mode), |mode| !mode.contains(['x', '+']))
            && is_absent_or(argument(call, "encoding", mode + 2), is_utf8)
            && is_absent_or(argument(call, "newline", mode + 4), str::is_empty)
            && argument(call, "errors", mode + 3).is_none()
            && argument(call, "buffering", mode + 1).is_none()
            && (is_writing || self.plain_file == Some(call.range()))
    }

    fn matches_natively(&self, name: &str, call: &ExprCall) -> bool {
        let is_verbose = |it: &Expr| {
            ast::helpers::any_over_expr(it, |part| {
                lists("A ASCII X VERBOSE U UNICODE", last_name(part)) || last_name(part) == "flags"
            })
        };
        argument(call, "pattern", 0).and_then(literal).is_some_and(is_portable_pattern)
            && !call.arguments.iter_source_order().any(|it| is_verbose(it.value()))
            && (name != "sub" || argument(call, "repl", 1).and_then(literal).is_some_and(is_plain_template))
            && (name != "finditer" || self.is_consumed(call))
    }

    fn are_coroutines(&self, call: &ExprCall) -> bool {
        call.arguments.args.iter().all(|argument| {
            let definitions =
                self.input.survey.definitions.get(last_name(argument)).filter(|_| argument.is_call_expr());
            definitions.is_some_and(|all| all.iter().all(|it| it.as_function_def_stmt().is_some_and(|it| it.is_async)))
        })
    }

    /// Whether an attribute, which some file in `members/` exports, needs that file.
    pub(super) fn member_is_lacking(&self, attribute: &'a ast::ExprAttribute, call: Option<&'a ExprCall>) -> bool {
        let name = attribute.attr.as_str();
        let is_own = self.input.survey.own_attributes.contains(name);
        let Some(call) = call else {
            let is_caught = self.input.survey.caught_names.contains(last_name(&attribute.value));
            return match name {
                "code" | "colno" | "encoding" | "end" | "errno" | "filename" | "lineno" | "msg" | "pos" | "reason"
                | "value" => is_caught,
                "start" => is_caught || !is_own,
                "numerator" | "denominator" | "real" | "imag" | "tzinfo" | "__cause__" => true,
                "anchor" | "drive" | "parents" | "root" => self.has(PATHS),
                "pattern" => self.input.file.is_none() && !is_own,
                "count" | "index" | "match" | "search" | "format" | "update" | "open" | "sort" => false,
                _ => !is_own,
            };
        };
        let (count, is_spread) = (call.arguments.len(), call.arguments.args.iter().any(Expr::is_starred_expr));
        match name {
            "encode" | "decode" => {
                !(is_absent_or(argument(call, "encoding", 0), |encoding| is_utf8(encoding) || encoding == "ascii")
                    && is_absent_or(argument(call, "errors", 1), |_| true))
            }
            "write_text" => count > 1,
            "open" => !self.opens_natively(call, 0),
            "sort" => self.needs_own_sort(Some(call)),
            "format" => self.has(FORMAT),
            "sub" => !argument(call, "repl", 0).and_then(literal).is_some_and(is_plain_template),
            "match" => count > 1 || self.has(PATHS),
            "search" | "fullmatch" | "findall" => count > 1,
            "finditer" => count > 1 || !self.is_consumed(call),
            "union" | "intersection" | "difference" => count != 1 || is_spread,
            "update" => call.arguments.args.len() > 1 || is_spread,
            "today" => last_name(&attribute.value) != "date",
            "span" | "start" | "end" => call.arguments.args.first().is_some_and(|group| !is_integer(group)),
            "index" | "count" => last_name(&attribute.value) == "range",
            "groups" => count > 0,
            "min" | "max" | "value" | "stop" | "step" | "root" | "code" | "pattern" => false,
            _ => true,
        }
    }
}

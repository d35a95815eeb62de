//! Calls and their arguments.

use ahash::AHashSet;
use ruff_python_ast::{self as ast, Expr};

use super::{Compiled, Compiler};
use crate::bytecode::op::Opcode;

/// The engine's mark for a function whose name is not known, in errors about `**`.
const NO_NAME: u16 = u16::MAX;

/// The number of positional arguments, if the call can keep all of its arguments on the stack.
fn direct_count(arguments: &ast::Arguments) -> Option<u8> {
    let is_spread =
        arguments.args.iter().any(Expr::is_starred_expr) || arguments.keywords.iter().any(|it| it.arg.is_none());
    u8::try_from(arguments.args.len()).ok().filter(|_| !is_spread && arguments.keywords.len() <= usize::from(u8::MAX))
}

impl<'a> Compiler<'a, '_> {
    pub(super) fn call(&mut self, call: &'a ast::ExprCall) -> Compiled {
        let arguments = &call.arguments;
        let count = direct_count(arguments);
        let is_method = call.func.is_attribute_expr() && count.is_some() && arguments.keywords.is_empty();
        let name = match &*call.func {
            Expr::Name(name) => {
                self.locate(name);
                self.load_name_to_call(&name.id)?;
                Some(name.id.as_str())
            }
            Expr::Attribute(attribute) => {
                self.expression(&attribute.value)?;
                self.locate(attribute);
                self.emit_attribute(
                    if is_method { Opcode::LoadMethod } else { Opcode::LoadCallable },
                    &attribute.attr,
                )?;
                Some(attribute.attr.as_str())
            }
            function => self.expression(function).map(|()| None)?,
        };
        self.check_keywords(&arguments.keywords)?;
        let Some(count) = count else {
            self.tuple(&arguments.args)?;
            return self.call_spread(call, &arguments.keywords, name);
        };
        arguments.args.iter().try_for_each(|argument| self.expression(argument))?;
        let mut names = Vec::new();
        for keyword in &arguments.keywords {
            self.expression(&keyword.value)?;
            names.push(self.name_index(keyword.arg.as_ref().expect("none is spread"))?);
        }
        self.locate(call);
        match (is_method, names.is_empty()) {
            (true, _) => self.frame.code.emit_u8(Opcode::CallMethod, count),
            (false, true) => self.frame.code.emit_u8(Opcode::CallFunction, count),
            (false, false) => self.frame.code.emit_call_function_kw(count, &names),
        }
    }

    pub(super) fn check_keywords(&mut self, keywords: &[ast::Keyword]) -> Compiled {
        let mut seen = AHashSet::new();
        for keyword in keywords {
            if let Some(name) = keyword.arg.as_ref().filter(|name| !seen.insert(name.as_str())) {
                self.locate(keyword);
                return Err(self.error(format!("keyword argument repeated: {name}")));
            }
        }
        Ok(())
    }

    /// The function and a tuple of its positional arguments are on the stack.
    pub(super) fn call_spread(
        &mut self,
        whole: impl ruff_text_size::Ranged + Copy,
        keywords: &'a [ast::Keyword],
        name: Option<&str>,
    ) -> Compiled {
        let name = name.map_or(Ok(NO_NAME), |name| self.name_index(name))?;
        if !keywords.is_empty() {
            self.build(Opcode::BuildDict, 0)?;
        }
        for keyword in keywords {
            if let Some(name) = &keyword.arg {
                self.load_text(name)?;
            }
            self.expression(&keyword.value)?;
            if keyword.arg.is_some() {
                self.build(Opcode::BuildDict, 1)?;
            }
            self.locate(whole);
            self.frame.code.emit_u16(Opcode::DictMerge, name)?;
        }
        self.locate(whole);
        self.frame.code.emit_u8(Opcode::CallFunctionExtended, u8::from(!keywords.is_empty()))
    }
}

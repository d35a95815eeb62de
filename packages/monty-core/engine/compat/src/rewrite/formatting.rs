//! F-strings: `__format__`, and the text that `{x=}` shows when `x` is rewritten.

use ruff_python_ast::{self as ast, ConversionFlag, InterpolatedStringElement};
use ruff_text_size::{Ranged, TextRange, TextSize};

use super::{Rewriter, expressions::splice};
use crate::{knowledge::FORMAT, text::Text};

impl<'a> Rewriter<'a, '_> {
    pub(super) fn f_string(&mut self, string: &'a ast::ExprFString) -> Text {
        let fields = string.value.elements().filter_map(InterpolatedStringElement::as_interpolation);
        splice(string.range(), fields.map(|field| (field.range(), self.field(field))))
    }

    fn field(&mut self, field: &'a ast::InterpolatedElement) -> Text {
        let shows_repr = field.debug_text.is_some() && field.format_spec.is_none();
        let conversion = field.conversion.to_char().or(shows_repr.then_some('r'));
        let uses_hook = self.has(FORMAT) && field.conversion == ConversionFlag::None && !shows_repr;
        if !uses_hook {
            let text = self.rebuild_with(field, |this, child| {
                let text = this.expression(child);
                if text.is_copy() { text } else { this.enclose(child, text) }
            });
            if field.debug_text.is_none() || text.is_copy() {
                return text;
            }
        }
        let label = field.debug_text.as_ref().map_or_else(Text::default, |_| {
            let end = field.format_spec.as_ref().map_or(field.end(), |spec| spec.start()) - TextSize::new(1);
            let written = &self.input.source[TextRange::new(field.start() + TextSize::new(1), end)];
            let label = written
                .rfind('=')
                .map_or(written, |sign| &written[..written.len() - written[sign + 1..].trim_start().len()]);
            self.fill(field, "{%}", [Text::quoted(field.range(), label)])
        });
        let value = self.operand(&field.expression);
        let value = match conversion {
            Some(letter) => self.fill(field, &format!("f'{{%!{letter}}}'"), [value]),
            None => value,
        };
        let specification = self.specification(field);
        self.fill(field, "%{$format_value(%, %)}", [label, value, specification])
    }

    /// A field's format specification, as an expression.
    fn specification(&mut self, field: &'a ast::InterpolatedElement) -> Text {
        let mut parts = vec![Text::quoted(field.range(), "")];
        for element in field.format_spec.iter().flat_map(|spec| spec.elements.iter()) {
            parts.push(match element {
                InterpolatedStringElement::Literal(literal) => Text::quoted(field.range(), &literal.value),
                InterpolatedStringElement::Interpolation(inner) => {
                    let inner = self.field(inner);
                    self.fill(field, "f'%'", [inner])
                }
            });
        }
        Text::join(field.range(), parts, " ")
    }
}

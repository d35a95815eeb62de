//! Numbers, f-strings and the displays of containers.

use num_bigint::BigInt;
use ruff_python_ast::{self as ast, ConversionFlag, Expr, InterpolatedStringElement, Number};
use ruff_text_size::Ranged;

use super::{Compiled, Compiler};
use crate::{
    bytecode::op::{FORMAT_VALUE_HAS_SPEC, FORMAT_VALUE_STATIC_SPEC, Opcode},
    fstring::{ParsedFormatSpec, encode_format_spec},
    language::function_info::Origin,
    types::{Type, long_int::INT_MAX_STR_DIGITS},
    value::Value,
};

/// A longer display is built an item at a time, so that the stack stays shallow.
const MAX_ITEMS_AT_ONCE: usize = 1024;

fn is_plain(items: &[Expr]) -> bool {
    items.len() <= MAX_ITEMS_AT_ONCE && !items.iter().any(Expr::is_starred_expr)
}

/// An instruction can name only the first 65,536 interned strings. Past this many, the rest are kept for names.
const MAX_INTERNED_LITERALS: usize = 24_000;

fn conversion_of(field: &ast::InterpolatedElement) -> ConversionFlag {
    match field.conversion {
        ConversionFlag::None if field.debug_text.is_some() && field.format_spec.is_none() => ConversionFlag::Repr,
        given => given,
    }
}

impl<'a> Compiler<'a, '_> {
    pub(super) fn number(&mut self, number: &Number, is_negated: bool) -> Compiled {
        let sign: i8 = if is_negated { -1 } else { 1 };
        match number {
            Number::Int(int) if let Some(small) = int.as_i64() => self.load_int(small * i64::from(sign)),
            Number::Int(int) => {
                let value = self.big_integer(&int.to_string())? * sign;
                let value = match i64::try_from(&value) {
                    Ok(small) => Value::Int(small),
                    Err(_) => Value::InternLongInt(self.interns.intern_long_int(value)),
                };
                self.load_constant(value)
            }
            Number::Float(float) => self.load_constant(Value::Float(float * f64::from(sign))),
            Number::Complex { imag, .. } => {
                self.load_constant(Value::Float(0.0 * f64::from(sign)))?;
                self.load_constant(Value::Float(imag * f64::from(sign)))?;
                self.frame.code.emit_call_builtin_type(Type::Complex.callable_to_u8().expect("it has a number"), 2)
            }
        }
    }

    /// The parser puts U+FFFD in the place of half a surrogate pair, which the engine's text cannot hold.
    pub(super) fn literal_text(&mut self, text: &str, range: ruff_text_size::TextRange) -> Compiled {
        let has_surrogate = |source: &str| source.to_ascii_lowercase().contains("\\ud");
        if self.source.origin == Origin::Script && text.contains('\u{fffd}') && has_surrogate(&self.source.text[range])
        {
            return Err(self.refusal("surrogates in text; write the whole character, such as '\\U0001F600'"));
        }
        if self.source.origin != Origin::Script || self.interns.count() < MAX_INTERNED_LITERALS {
            return self.load_text(text);
        }
        let id = self.interns.intern_bytes(text.as_bytes());
        self.load_constant(Value::InternBytes(id))?;
        self.call_definition("core.text.literal", 1)
    }

    fn big_integer(&self, text: &str) -> Compiled<BigInt> {
        let text = text.replace('_', "").to_ascii_lowercase();
        let (digits, radix) = match text.split_at(2) {
            ("0x", digits) => (digits, 16),
            ("0o", digits) => (digits, 8),
            ("0b", digits) => (digits, 2),
            _ if text.len() > INT_MAX_STR_DIGITS => {
                return Err(self.error(format!(
                    "Exceeds the limit ({INT_MAX_STR_DIGITS} digits) for integer string conversion: value has {} \
                     digits; consider hexadecimal for large integer literals",
                    text.len()
                )));
            }
            _ => (text.as_str(), 10),
        };
        BigInt::parse_bytes(digits.as_bytes(), radix).ok_or_else(|| self.error("invalid integer literal"))
    }

    fn all_at_once(&mut self, opcode: Opcode, items: &'a [Expr]) -> Compiled {
        let whole = self.at;
        items.iter().try_for_each(|item| self.expression(item))?;
        self.locate(whole);
        self.build(opcode, items.len())
    }

    pub(super) fn list(&mut self, items: &'a [Expr]) -> Compiled {
        if is_plain(items) {
            return self.all_at_once(Opcode::BuildList, items);
        }
        self.build(Opcode::BuildList, 0)?;
        self.extend_list(items)
    }

    pub(super) fn extend_list(&mut self, items: &'a [Expr]) -> Compiled {
        items.iter().try_for_each(|item| {
            if let Expr::Starred(starred) = item {
                self.expression(&starred.value)?;
                self.emit(Opcode::ListExtend)
            } else {
                self.expression(item)?;
                self.frame.code.emit_u8(Opcode::ListAppend, 0)
            }
        })
    }

    pub(super) fn tuple(&mut self, items: &'a [Expr]) -> Compiled {
        if is_plain(items) {
            return self.all_at_once(Opcode::BuildTuple, items);
        }
        self.list(items)?;
        self.emit(Opcode::ListToTuple)
    }

    pub(super) fn set(&mut self, items: &'a [Expr]) -> Compiled {
        if is_plain(items) {
            return self.all_at_once(Opcode::BuildSet, items);
        }
        self.build(Opcode::BuildSet, 0)?;
        items.iter().try_for_each(|item| {
            let (value, opcode) = match item {
                Expr::Starred(starred) => (&*starred.value, Opcode::SetExtend),
                _ => (item, Opcode::SetAdd),
            };
            self.expression(value)?;
            self.frame.code.emit_u8(opcode, 0)
        })
    }

    pub(super) fn dict(&mut self, items: &'a [ast::DictItem]) -> Compiled {
        let whole = self.at;
        let is_plain = items.len() <= MAX_ITEMS_AT_ONCE && items.iter().all(|item| item.key.is_some());
        if !is_plain {
            self.build(Opcode::BuildDict, 0)?;
        }
        for item in items {
            item.key.iter().chain([&item.value]).try_for_each(|part| self.expression(part))?;
            if !is_plain {
                self.frame
                    .code
                    .emit_u8(if item.key.is_some() { Opcode::DictSetItem } else { Opcode::DictUpdate }, 0)?;
            }
        }
        self.locate(whole);
        if is_plain { self.build(Opcode::BuildDict, items.len()) } else { Ok(()) }
    }

    pub(super) fn formatted_string(&mut self, string: &'a ast::ExprFString) -> Compiled {
        let mut count = 0;
        for part in &string.value {
            count += match part {
                ast::FStringPartRef::Literal(literal) => self.load_text(&literal.value).map(|()| 1)?,
                ast::FStringPartRef::FString(string) => self.string_parts(&string.elements)?,
            };
        }
        self.build(Opcode::BuildFString, count)
    }

    pub(super) fn template(&mut self, string: &'a ast::ExprTString) -> Compiled {
        let mut count = 0;
        for element in string.value.elements() {
            count += 1;
            let InterpolatedStringElement::Interpolation(field) = element else {
                self.string_parts(std::slice::from_ref(element))?;
                continue;
            };
            count += self.debug_text(field)?;
            self.expression(&field.expression)?;
            self.load_text(&self.source.text[field.expression.range()])?;
            match conversion_of(field).to_char() {
                Some(letter) => self.load_text(&letter.to_string())?,
                None => self.emit(Opcode::LoadNone)?,
            }
            let pieces = field.format_spec.as_ref().map_or(Ok(0), |spec| self.string_parts(&spec.elements))?;
            self.build(Opcode::BuildFString, pieces)?;
            self.call_definition("core.templates.Interpolation", 4)?;
        }
        self.build(Opcode::BuildList, count)?;
        self.call_definition("core.templates.template", 1)
    }

    /// The `x=` of `{x=}`. Gives how many strings it put on the stack.
    fn debug_text(&mut self, field: &ast::InterpolatedElement) -> Compiled<usize> {
        let Some(debug) = &field.debug_text else { return Ok(0) };
        let text = &self.source.text[field.expression.range()];
        self.load_text(&format!("{}{text}{}", debug.leading(), debug.trailing())).map(|()| 1)
    }

    /// Gives how many strings it put on the stack.
    fn string_parts(&mut self, elements: &'a [InterpolatedStringElement]) -> Compiled<usize> {
        let mut count = elements.len();
        for element in elements {
            let field = match element {
                InterpolatedStringElement::Literal(literal) => {
                    self.literal_text(&literal.value, literal.range)?;
                    continue;
                }
                InterpolatedStringElement::Interpolation(field) => field,
            };
            count += self.debug_text(field)?;
            self.expression(&field.expression)?;
            let conversion = match conversion_of(field) {
                ConversionFlag::None => 0,
                ConversionFlag::Str => 1,
                ConversionFlag::Repr => 2,
                ConversionFlag::Ascii => 3,
            };
            let spec = field.format_spec.as_ref().map_or(Ok(0), |spec| self.format_spec(&spec.elements))?;
            self.locate(&*field.expression);
            self.frame.code.emit_u8(Opcode::FormatValue, conversion | spec)?;
        }
        Ok(count)
    }

    /// Gives the flags that describe what it put on the stack.
    fn format_spec(&mut self, elements: &'a [InterpolatedStringElement]) -> Compiled<u8> {
        // A spec that is known now is parsed now, if its text can be had back for an object's `__format__`.
        if let [InterpolatedStringElement::Literal(literal)] = elements
            && let Ok(parsed) = literal.value.parse::<ParsedFormatSpec>()
            && let Some(encoded) = encode_format_spec(&parsed)
            && parsed.to_spec_string() == *literal.value
        {
            self.load_constant(Value::Int(encoded))?;
            return Ok(FORMAT_VALUE_HAS_SPEC | FORMAT_VALUE_STATIC_SPEC);
        }
        let count = self.string_parts(elements)?;
        self.build(Opcode::BuildFString, count)?;
        Ok(FORMAT_VALUE_HAS_SPEC)
    }
}

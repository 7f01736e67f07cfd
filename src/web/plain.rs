//! Reads JavaScript's plain data in the element's builds. serde-wasm-bindgen explains each
//! mismatch, which takes Rust's float printing: a tenth of the first download. The element's own
//! TypeScript makes every value that comes here, so there is nobody to explain to.

use js_sys::{Array, Object};
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, Deserializer, Expected, IntoDeserializer, Unexpected, Visitor};
use std::fmt;
use wasm_bindgen::prelude::*;

pub struct Plain(pub JsValue);

#[derive(Debug)]
pub struct Mismatch;

impl<'de> Deserializer<'de> for Plain {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if let Some(number) = self.0.as_f64() {
            let whole = number as i64;
            if whole as f64 == number {
                visitor.visit_i64(whole)
            } else {
                visitor.visit_f64(number)
            }
        } else if let Some(flag) = self.0.as_bool() {
            visitor.visit_bool(flag)
        } else {
            visitor.visit_str(&self.0.as_string().ok_or(Mismatch)?)
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        let items: Array = self.0.dyn_into().map_err(|_| Mismatch)?;
        visitor.visit_seq(SeqDeserializer::new(items.into_iter().map(Plain)))
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        _: usize,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        self.deserialize_seq(visitor)
    }

    /// A property that is undefined counts as left out.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        let object = Object::try_from(&self.0).ok_or(Mismatch)?;
        let given = |&name: &&'static str| {
            let value = js_sys::Reflect::get(object, &name.into()).ok()?;
            (!value.is_undefined()).then_some((name, Plain(value)))
        };
        visitor.visit_map(MapDeserializer::new(fields.iter().filter_map(given)))
    }

    /// Only variants without fields are read.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_enum(self.0.as_string().ok_or(Mismatch)?.as_str().into_deserializer())
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct tuple_struct map identifier
    }
}

impl IntoDeserializer<'_, Mismatch> for Plain {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Self
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a setting has the wrong type")
    }
}

impl std::error::Error for Mismatch {}

use serde::ser::{Impossible, Serialize, SerializeMap, SerializeSeq, SerializeStruct, Serializer};
use splatter_core::Value;

use super::Mismatch;

type Result<T = Value> = std::result::Result<T, Mismatch>;
type Unsupported = Impossible<Value, Mismatch>;

pub(super) struct ToValue;

pub(super) struct List(Vec<Value>);

#[derive(Default)]
pub(super) struct Object {
    members: Vec<(String, Value)>,
    next_key: String,
}

macro_rules! numbers {
    ($($method:ident: $number:ty),*) => {$(
        fn $method(self, number: $number) -> Result {
            Ok(Value::Number(number as f64))
        }
    )*};
}

/// No stored type has these shapes.
macro_rules! unsupported {
    ($($method:ident($($parameter:ty),*) -> $output:ty;)*) => {$(
        fn $method(self, $(_: $parameter),*) -> Result<$output> {
            Err(Mismatch)
        }
    )*};
}

impl Serializer for ToValue {
    type Ok = Value;
    type Error = Mismatch;
    type SerializeSeq = List;
    type SerializeMap = Object;
    type SerializeStruct = Object;
    type SerializeTuple = Unsupported;
    type SerializeTupleStruct = Unsupported;
    type SerializeTupleVariant = Unsupported;
    type SerializeStructVariant = Unsupported;

    numbers! {
        serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64,
        serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64,
        serialize_f32: f32, serialize_f64: f64
    }

    unsupported! {
        serialize_char(char) -> Value;
        serialize_bytes(&[u8]) -> Value;
        serialize_unit_struct(&'static str) -> Value;
        serialize_tuple(usize) -> Unsupported;
        serialize_tuple_struct(&'static str, usize) -> Unsupported;
        serialize_tuple_variant(&'static str, u32, &'static str, usize) -> Unsupported;
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> Unsupported;
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        _: u32,
        _: &'static str,
        _: &T,
    ) -> Result {
        Err(Mismatch)
    }

    fn serialize_bool(self, value: bool) -> Result {
        Ok(value.into())
    }

    fn serialize_str(self, text: &str) -> Result {
        Ok(text.into())
    }

    fn serialize_none(self) -> Result {
        Ok(Value::Null)
    }

    fn serialize_unit(self) -> Result {
        Ok(Value::Null)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &'static str, value: &T) -> Result {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: &'static str, _: u32, variant: &'static str) -> Result {
        Ok(variant.into())
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<List> {
        Ok(List(Vec::new()))
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Object> {
        Ok(Object::default())
    }

    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Object> {
        Ok(Object::default())
    }
}

impl SerializeSeq for List {
    type Ok = Value;
    type Error = Mismatch;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<()> {
        self.0.push(item.serialize(ToValue)?);
        Ok(())
    }

    fn end(self) -> Result {
        Ok(Value::List(self.0))
    }
}

impl SerializeMap for Object {
    type Ok = Value;
    type Error = Mismatch;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<()> {
        let Value::String(key) = key.serialize(ToValue)? else {
            return Err(Mismatch);
        };
        self.next_key = key;
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        let key = std::mem::take(&mut self.next_key);
        self.members.push((key, value.serialize(ToValue)?));
        Ok(())
    }

    fn end(self) -> Result {
        Ok(Value::Object(self.members))
    }
}

impl SerializeStruct for Object {
    type Ok = Value;
    type Error = Mismatch;

    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        key: &'static str,
        value: &T,
    ) -> Result<()> {
        self.members.push((key.into(), value.serialize(ToValue)?));
        Ok(())
    }

    fn end(self) -> Result {
        Ok(Value::Object(self.members))
    }
}

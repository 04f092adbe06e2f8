//! A write, kept as data so that it can wait in a queue and be tried twice.

use sqlx::{Any, any::AnyArguments, query::Query};

use super::StoreError;

/// A statement with its arguments.
pub struct Statement {
    sql: &'static str,
    values: Vec<Value>,
}

pub enum Value {
    Number(i64),
    Text(Option<String>),
    Bytes(Vec<u8>),
}

impl Statement {
    pub fn new(sql: &'static str) -> Statement {
        Statement { sql, values: Vec::new() }
    }

    pub fn bind(mut self, value: impl Into<Value>) -> Statement {
        self.values.push(value.into());
        self
    }

    pub fn json(self, value: &impl serde::Serialize) -> Result<Statement, StoreError> {
        Ok(self.bind(serde_json::to_string(value)?))
    }

    pub fn query(&self) -> Query<'_, Any, AnyArguments> {
        query(self.sql, &self.values)
    }
}

pub fn query<'a>(sql: &'static str, values: impl IntoIterator<Item = &'a Value>) -> Query<'a, Any, AnyArguments> {
    values.into_iter().fold(sqlx::query(sql), |query, value| match value {
        Value::Number(number) => query.bind(number),
        Value::Text(text) => query.bind(text.as_deref()),
        Value::Bytes(bytes) => query.bind(bytes.as_slice()),
    })
}

impl From<i64> for Value {
    fn from(number: i64) -> Value {
        Value::Number(number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(Some(text.to_owned()))
    }
}

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value::Text(Some(text))
    }
}

impl From<Option<String>> for Value {
    fn from(text: Option<String>) -> Value {
        Value::Text(text)
    }
}

impl From<Vec<u8>> for Value {
    fn from(bytes: Vec<u8>) -> Value {
        Value::Bytes(bytes)
    }
}

//! Group commit: writes that arrive together share one transaction, and so one sync of the disk.

use sqlx::{AnyPool, error::ErrorKind};
use tokio::sync::{mpsc, oneshot};

use super::StoreError;

/// Writers wait when this many are queued.
const QUEUE: usize = 1024;
/// The most writes in a transaction.
const GROUP: usize = 256;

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

struct Write {
    statements: Vec<Statement>,
    done: oneshot::Sender<Result<(), StoreError>>,
}

#[derive(Clone)]
pub struct Writer(mpsc::Sender<Write>);

impl Writer {
    pub fn spawn(pool: AnyPool) -> Writer {
        let (sender, mut queue) = mpsc::channel(QUEUE);
        tokio::spawn(async move {
            let mut group = Vec::new();
            while queue.recv_many(&mut group, GROUP).await > 0 {
                settle(&pool, std::mem::take(&mut group)).await;
            }
        });
        Writer(sender)
    }

    /// Commits all of `statements` or none. After an error it may still be either.
    pub async fn write(&self, statements: Vec<Statement>) -> Result<(), StoreError> {
        let (done, outcome) = oneshot::channel();
        self.0.send(Write { statements, done }).await.map_err(|_| StoreError::Closed)?;
        outcome.await.map_err(|_| StoreError::Closed)?
    }
}

async fn settle(pool: &AnyPool, group: Vec<Write>) {
    match commit(pool, &group).await {
        Ok(()) => group.into_iter().for_each(|write| drop(write.done.send(Ok(())))),
        // One write broke a constraint, which must not fail the others.
        Err(error) if error.as_database_error().is_some_and(|error| error.kind() != ErrorKind::Other) => {
            for write in group {
                let outcome = commit(pool, std::slice::from_ref(&write)).await;
                drop(write.done.send(outcome.map_err(StoreError::from)));
            }
        }
        Err(error) => {
            let error = StoreError::from(error);
            group.into_iter().for_each(|write| drop(write.done.send(Err(error.clone()))));
        }
    }
}

async fn commit(pool: &AnyPool, group: &[Write]) -> Result<(), sqlx::Error> {
    let mut transaction = pool.begin().await?;
    for statement in group.iter().flat_map(|write| &write.statements) {
        let query = statement.values.iter().fold(sqlx::query(statement.sql), |query, value| match value {
            Value::Number(number) => query.bind(number),
            Value::Text(text) => query.bind(text.as_deref()),
            Value::Bytes(bytes) => query.bind(bytes.as_slice()),
        });
        query.execute(&mut *transaction).await?;
    }
    transaction.commit().await
}

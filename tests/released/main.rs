//! A program written against commit 45de51c, which uses every name that `cargo doc` showed of `games/` and `protocol`.
//!
//! It is frozen. If it stops compiling, mend the library and not this folder.

#![allow(deprecated, clippy::disallowed_methods, clippy::disallowed_types, reason = "old names must keep working")]
#![allow(clippy::type_complexity, reason = "each signature is written out in full")]

/// Each type has these traits, and the automatic ones.
macro_rules! implements {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            use std::panic::{RefUnwindSafe, UnwindSafe};
            const fn check<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

/// The struct or variant has these fields, and may gain more.
macro_rules! has_fields {
    ($type:ident$(::$variant:ident)? { $($field:ident: $field_type:ty),+ $(,)? }) => {
        #[allow(irrefutable_let_patterns)]
        const _: fn($type) = |value| {
            if let $type$(::$variant)? { $($field,)+ .. } = value {
                $(let _: $field_type = $field;)+
            }
        };
    };
}

/// The struct or variant can be built from exactly these fields.
macro_rules! built_from {
    ($type:ident$(::$variant:ident)? { $($field:ident: $field_type:ty),+ $(,)? }) => {
        const _: fn($($field_type),+) -> $type = |$($field),+| $type$(::$variant)? { $($field),+ };
    };
}

mod ai;
mod cards;
mod rules;
mod table;
mod tiles;

use std::fmt::Debug;

use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};
use ts_rs::TS;

/// The traits of nearly every released type.
trait Data: Clone + Debug + Eq {}
impl<T: Clone + Debug + Eq> Data for T {}

/// The traits of a type on the wire.
trait Wire: Data + Serialize + DeserializeOwned + TS + JsonSchema {}
impl<T: Data + Serialize + DeserializeOwned + TS + JsonSchema> Wire for T {}

const _: fn() -> serde_json::Value = paizhuo_protocol::openapi;
const _: fn() -> serde_json::Value = paizhuo_protocol::socket_schema;
const _: fn() -> String = paizhuo_protocol::typescript;

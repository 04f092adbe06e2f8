//! JSON Schemas of the types that read and write themselves. What is read is looser than what is written.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::{Card, CardList, Rank, Ring, Seat, Suit, Trump};

const TYPED_RANK: &str = "([02-9TJQKAtjqka]|10)";
const SEPARATOR: &str = r"[\s,;，、；]";

/// Gives each type the schema that its function builds.
macro_rules! schemas {
    ($($name:ident: $build:ident,)*) => {$(
        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                $build(generator)
            }
        }
    )*};
}

schemas! {
    Card: card,
    CardList: card_list,
    Rank: rank,
    Ring: ring,
    Seat: seat,
    Trump: trump,
}

fn typed_card() -> String {
    format!("([DCHSdchs]{TYPED_RANK}|jk|JK)")
}

fn card(generator: &mut SchemaGenerator) -> Schema {
    let (description, pattern) = if generator.contract().is_serialize() {
        (
            "A suit and a rank, where `0` is the ten, or `jk` or `JK`, the small and the big joker.",
            "^([DCHS][02-9JQKA]|jk|JK)$".into(),
        )
    } else {
        (
            "A card. All but the jokers may be in either case, and a ten is `0`, `10` or `T`.",
            format!(r"^\s*{}\s*$", typed_card()),
        )
    };
    json_schema!({"description": description, "type": "string", "pattern": pattern})
}

fn card_list(generator: &mut SchemaGenerator) -> Schema {
    json_schema!({
        "description": "Cards: a list, one string such as `S3 s10, jk`, or null for none.",
        "anyOf": [
            generator.subschema_for::<Vec<Card>>(),
            {"type": "string", "pattern": format!("^{SEPARATOR}*({}({SEPARATOR}+|$))*$", typed_card())},
            {"type": "null"},
        ],
    })
}

fn rank(generator: &mut SchemaGenerator) -> Schema {
    if generator.contract().is_serialize() {
        let ranks: Vec<_> = Rank::all().collect();
        return json_schema!({"description": "A rank or a level; `0` is the ten.", "type": "string", "enum": ranks});
    }
    json_schema!({
        "description": "A rank or a level, in either case or as a number. A ten is `0`, `10` or `T`.",
        "anyOf": [
            {"type": "string", "pattern": format!(r"^\s*{TYPED_RANK}\s*$")},
            {"type": "integer", "enum": [0, 2, 3, 4, 5, 6, 7, 8, 9, 10]},
        ],
    })
}

fn ring(_: &mut SchemaGenerator) -> Schema {
    json_schema!({"description": "A number of seats.", "type": "integer", "minimum": 3, "maximum": Ring::LARGEST})
}

fn seat(_: &mut SchemaGenerator) -> Schema {
    json_schema!({
        "description": "A seat, in the order of play. With fixed teams, even seats play against odd ones.",
        "type": "integer",
        "minimum": 0,
        "maximum": Ring::LARGEST.seats().last(),
    })
}

fn trump(_: &mut SchemaGenerator) -> Schema {
    let trumps: Vec<_> = Suit::ALL.map(Trump::Suit).into_iter().chain([Trump::None]).collect();
    json_schema!({"description": "The trump suit (主), or none (无主).", "type": "string", "enum": trumps})
}

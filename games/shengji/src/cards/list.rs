//! A list of cards as people write it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

use super::{Card, ParseCardError, spelling};

/// Cards as people write them: a list, or one string such as `"S3 s10, jk"`.
///
/// Unlike a single [`Card`], it also reads `♠3`, `3S`, `Ｓ３`, `黑桃3` and `大王`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(type = "Array<string> | string")]
pub struct CardList(pub Vec<Card>);

impl FromStr for CardList {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<CardList, ParseCardError> {
        let names = text.split(|letter: char| letter.is_whitespace() || ",;，、；".contains(letter));
        names.filter(|name| !name.is_empty()).map(spelling::card).collect::<Result<_, _>>().map(CardList)
    }
}

/// One item of a list. It is read by itself, so that an error has its place.
struct TypedCard(Card);

impl<'de> Deserialize<'de> for TypedCard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<TypedCard, D::Error> {
        spelling::card(&String::deserialize(deserializer)?).map(TypedCard).map_err(de::Error::custom)
    }
}

impl<'de> Deserialize<'de> for CardList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<CardList, D::Error> {
        struct ListOrText;

        impl<'de> de::Visitor<'de> for ListOrText {
            type Value = CardList;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(r#"cards, as a list like ["S3", "jk"] or a string like "S3 jk""#)
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<CardList, E> {
                text.parse().map_err(E::custom)
            }

            fn visit_unit<E: de::Error>(self) -> Result<CardList, E> {
                Ok(CardList::default())
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<CardList, A::Error> {
                let cards = Vec::deserialize(de::value::SeqAccessDeserializer::new(list))?;
                Ok(CardList(cards.into_iter().map(|TypedCard(card)| card).collect()))
            }
        }

        deserializer.deserialize_any(ListOrText)
    }
}

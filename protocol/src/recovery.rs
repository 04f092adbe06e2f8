//! The recovery code, which makes another device the same guest.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A recovery code. Whoever has it can become its guest.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(expecting = "an object with a code")]
pub struct RecoveryCode {
    /// 20 letters and digits. Letter case, spaces and dashes are ignored.
    pub code: String,
}

/// Asks for a recovery code, which takes the place of any earlier one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub struct NewRecoveryCode {
    /// Whether every token of the guest's, but for the caller's, is to stop working.
    pub sign_out_others: Option<bool>,
}

/// Whether a guest has a recovery code. The server keeps only its hash, so it can't show it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct RecoveryStatus {
    /// Whether there is one.
    pub exists: bool,
}

//! The built web client. `dist/` is committed, so that building the server needs no Node.

use std::borrow::Cow;

#[derive(rust_embed::Embed)]
#[folder = "dist"]
struct Dist;

/// One file of the client.
#[non_exhaustive]
pub struct Asset {
    /// Its contents.
    pub bytes: Cow<'static, [u8]>,
    /// Its media type.
    pub media_type: String,
}

/// The file at `path`, such as `index.html`.
pub fn asset(path: &str) -> Option<Asset> {
    Dist::get(path).map(|file| Asset { media_type: file.metadata.mimetype().to_owned(), bytes: file.data })
}

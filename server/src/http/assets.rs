//! The web client's files, compressed once and cached by browsers.

use std::{
    collections::HashMap,
    io::Read,
    sync::{Arc, LazyLock, Mutex, PoisonError},
};

use axum::{
    body::Bytes,
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, bufread::GzEncoder};
use sha2::{Digest, Sha256};

/// Files here have their hash in their name, so they never change.
pub const HASHED: &str = "assets/";

pub struct Asset {
    plain: Bytes,
    /// None if it would be no smaller.
    gzipped: Option<Bytes>,
    media_type: String,
    etag: String,
    caching: &'static str,
}

impl Asset {
    pub fn at(path: &str) -> Option<Arc<Asset>> {
        static CACHE: LazyLock<Mutex<HashMap<String, Arc<Asset>>>> = LazyLock::new(Mutex::default);
        let file = paizhuo_web_client::asset(path)?;
        let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        Some(cache.entry(path.to_owned()).or_insert_with(|| Arc::new(Asset::prepare(path, file))).clone())
    }

    /// A small text file that differs from one request to the next.
    pub fn edited(path: &str, edit: impl FnOnce(&str) -> String) -> Option<Asset> {
        let mut file = paizhuo_web_client::asset(path)?;
        file.bytes = edit(&String::from_utf8_lossy(&file.bytes)).into_bytes().into();
        Some(Asset::prepare(path, file))
    }

    fn prepare(path: &str, file: paizhuo_web_client::Asset) -> Asset {
        let plain = Bytes::from_owner(file.bytes);
        let mut gzipped = Vec::new();
        let size = GzEncoder::new(&plain[..], Compression::default()).read_to_end(&mut gzipped);
        let hash: String = Sha256::digest(&plain).iter().take(8).map(|byte| format!("{byte:02x}")).collect();
        let charset = if file.media_type.starts_with("text/") { "; charset=utf-8" } else { "" };
        Asset {
            gzipped: size.is_ok_and(|size| size < plain.len()).then(|| gzipped.into()),
            plain,
            media_type: file.media_type + charset,
            etag: format!("\"{hash}\""),
            caching: if path.starts_with(HASHED) { "public, max-age=31536000, immutable" } else { "no-cache" },
        }
    }

    pub fn respond(&self, status: StatusCode, request: &HeaderMap) -> Response {
        // The tag is weak, because both encodings share it.
        let tag = format!("W/{}", self.etag);
        let caching =
            [(header::ETAG, tag.as_str()), (header::CACHE_CONTROL, self.caching), (header::VARY, "accept-encoding")];
        if status == StatusCode::OK && items(request, header::IF_NONE_MATCH).any(|tag| tag.ends_with(&self.etag)) {
            return (StatusCode::NOT_MODIFIED, caching).into_response();
        }
        let gzipped = self.gzipped.clone().filter(|_| items(request, header::ACCEPT_ENCODING).any(allows_gzip));
        let encoding = gzipped.is_some().then_some([(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"))]);
        let body = gzipped.unwrap_or_else(|| self.plain.clone());
        (status, caching, encoding, [(header::CONTENT_TYPE, self.media_type.as_str())], body).into_response()
    }
}

fn items(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    headers.get_all(name).iter().filter_map(|line| line.to_str().ok()).flat_map(|line| line.split(',')).map(str::trim)
}

fn allows_gzip(item: &str) -> bool {
    let (name, weight) = item.split_once(';').unwrap_or((item, "q=1"));
    name.trim().eq_ignore_ascii_case("gzip") && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
}

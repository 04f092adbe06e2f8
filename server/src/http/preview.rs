//! The title and picture that a chat app shows for a pasted link. Such an app runs no script, so the server puts them
//! in the page.

/// The part of `index.html` that the tags replace.
const PLACEHOLDER: &str = "<title>Paizhuo 牌桌</title>";

/// Nothing in these comes from a room or a group: a preview is fetched and kept by the chat app's own servers.
fn title(path: &str) -> &'static str {
    match path.split('/').nth(1) {
        Some("r") => "来打升级！Join my Shengji table",
        Some("replay") => "看看这局升级 A hand of Shengji",
        Some("match") => "升级记分表 A Shengji score sheet",
        Some("daily") => "升级每日一局 The daily Shengji deal",
        Some("g") => "加入我的羊了个羊小队 Join my group for the daily tile puzzle",
        Some("t") => "来打升级比赛！Enter a Shengji tournament",
        Some("tiles") if path.starts_with("/tiles/c-") => "来挑战这关自制羊了个羊 A custom tile puzzle",
        Some("tiles") => "每日羊了个羊 The daily tile puzzle",
        _ => "Paizhuo 牌桌",
    }
}

/// `page` as it is served at `path` of `origin`.
pub fn with_preview(page: &str, origin: &str, path: &str) -> String {
    let title = title(path);
    let origin = origin.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;");
    let tags = format!(
        r#"<title>{title}</title>
    <meta property="og:title" content="{title}" />
    <meta property="og:image" content="{origin}/icon-512.png" />"#
    );
    page.replacen(PLACEHOLDER, &tags, 1)
}

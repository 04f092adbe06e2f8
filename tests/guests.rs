//! Guests, links and pages.

use crate::harness::*;

#[test]
pub fn the_cookie_gives_the_token_back_and_does_nothing_else() {
    let server = Server::start();
    let created = server.post("/api/v1/players", json!({"name": " 小明 "}));
    assert_eq!((created.status, &created.json()["name"]), (201, &json!("小明")));
    assert!(created.header("set-cookie").contains("HttpOnly"));
    let cookies = format!("other=1; {}", created.header("set-cookie").split(';').next().unwrap());
    let cookie = [("cookie", cookies.as_str())];

    let session = server.call("POST", "/api/v1/session", &cookie, "{}");
    assert_eq!((session.json(), session.header("set-cookie")), (created.json(), created.header("set-cookie")));
    assert_eq!(server.call("PATCH", "/api/v1/players/me", &cookie, r#"{"name":"x"}"#).status, 401);
    assert_eq!(server.post("/api/v1/session", json!({})).refusal(), (401, "bad_token".into()));
}

#[test]
pub fn a_new_name_reaches_the_seat_at_the_next_hello() {
    let server = Server::start();
    let mut client = server.join(&server.room(json!({"game": "classic"})), "Guest");
    client.ok(json!({"type": "sit"}));
    assert_eq!(server.call_as(&client.token(), "PATCH", "/api/v1/players/me", json!({"name": "East"})).status, 200);
    client.resume(&server);
    assert_eq!(client.room["seats"][0]["name"], "East");
}

#[test]
fn no_secret_reaches_the_log_and_no_token_the_database() {
    let mut server = Server::start();
    let mut party = Party::playing(&server, json!({"max_hands": 1}));
    party.finish();
    server.terminate();
    let stored = String::from_utf8_lossy(&std::fs::read(server.database()).unwrap()).into_owned();
    assert!(stored.contains(text(&party.seats[0].id())));
    assert!(!server.log().contains(&party.room));
    for token in party.seats.iter().map(Client::token) {
        assert!(!stored.contains(&token) && !server.log().contains(&token));
    }
}

#[test]
fn a_link_uses_the_public_url_or_else_the_origin_that_was_asked() {
    let link = |server: &Server, headers: &[(&str, &str)]| {
        let room = server.call("POST", "/api/v1/rooms", headers, r#"{"game":"classic"}"#).json();
        text(&room["url"]).replace(text(&room["id"]), "ID")
    };
    let proxied = [("host", "home.example:8080"), ("x-forwarded-proto", "https")];
    let plain = Server::start();
    assert_eq!(link(&plain, &[]), format!("http://{}/r/ID", plain.address));
    assert_eq!(link(&plain, &proxied), "http://home.example:8080/r/ID");
    assert_eq!(plain.get("/api/v1/server").json()["lan_url"], Value::Null);
    assert_eq!(link(&Server::with(&["--trust-proxy"]), &proxied), "https://home.example:8080/r/ID");
    assert_eq!(
        link(&Server::with(&["--public-url", "https://Cards.example/"]), &proxied),
        "https://cards.example/r/ID"
    );
}

#[test]
fn the_page_and_its_files_are_served_and_an_unknown_room_gets_the_page_too() {
    let server = Server::start();
    let room = server.room(json!({"game": "classic"}));
    let home = server.get("/");
    assert!(home.header("content-security-policy").starts_with("default-src 'none'; script-src 'self';"));
    let spoken = format!("/r/{}-{}", room[..5].to_uppercase(), &room[5..]);
    for (path, status) in [(&*format!("/r/{room}?from=chat"), 200), (&spoken, 200), ("/r/nosuchroom", 404), ("/x", 404)]
    {
        let page = server.get(path);
        assert_eq!(
            (page.status, page.text.split("<body>").last()),
            (status, home.text.split("<body>").last()),
            "{path}"
        );
    }
    let script = home.text.split('"').find(|part| part.starts_with("/assets/") && part.ends_with(".js")).unwrap();
    let script = server.call("GET", script, &[("accept-encoding", "gzip")], "");
    assert!(
        script.header("content-type").contains("javascript") && script.header("cache-control").contains("immutable")
    );
    assert_eq!(script.header("content-encoding"), "gzip");
    assert_eq!((server.get("/assets/old.js").status, server.get("/healthz").status), (404, 200));
}

#[test]
fn a_room_link_has_a_title_and_a_picture_for_a_chat_and_the_app_has_icons() {
    let server = Server::with(&["--public-url", "https://cards.example"]);
    let page = server.get(&format!("/r/{}", server.room(json!({"game": "classic"})))).text;
    assert!(page.contains(r#"<meta property="og:title" content="来打升级！Join my Shengji table" />"#));
    assert!(page.contains(r#"<meta property="og:image" content="https://cards.example/icon-512.png" />"#));
    let manifest = server.get("/manifest.webmanifest").json();
    let icons = list(&manifest["icons"]).iter().map(|icon| server.get(text(&icon["src"])));
    assert_eq!(icons.filter(|icon| icon.header("content-type") == "image/png").count(), 2);
    for path in ["/learn", "/history", "/profile", "/replay", "/replay/0f", "/match/0f"] {
        assert_eq!(server.get(path).status, 200, "{path}");
    }
}

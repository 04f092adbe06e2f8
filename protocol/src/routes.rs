//! The table of HTTP routes, from which the OpenAPI document is made.

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::{
    Attempt, Daily, DealtPuzzle, Guest, HandRecord, Leaderboard, NewFileReview, NewName, NewPractice, NewRecoveryCode,
    NewReview, NewRoom, OwnMatches, PuzzleClock, PuzzleLink, PuzzleStats, RecoveryCode, RecoveryStatus, Review,
    RoomLink, ScoreSheet, ServerInfo, Solution, Solved, Unsolved,
};

pub(crate) type Shape = fn(&mut SchemaGenerator) -> Schema;

/// Whether a route asks who is calling.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Token {
    #[default]
    Ignored,
    Optional,
    Needed,
    OrCookie,
}

pub(crate) enum Content {
    Json(Shape),
    /// Text of this media type.
    Text(&'static str),
    Nothing,
}

#[derive(Default)]
pub(crate) struct Route {
    pub id: &'static str,
    /// The method and the path, with a space between.
    pub line: &'static str,
    pub summary: &'static str,
    pub token: Token,
    /// A parameter's name, meaning and schema.
    pub query: Vec<(&'static str, &'static str, Schema)>,
    pub body: Option<Shape>,
    /// Each status that has no plain refusal as its body, with its meaning.
    pub answers: Vec<(u16, &'static str, Content)>,
    /// The statuses of its refusals, apart from those that any request, token or body may bring.
    pub refusals: &'static [u16],
}

fn route(id: &'static str, line: &'static str, summary: &'static str) -> Route {
    Route { id, line, summary, ..Route::default() }
}

impl Route {
    fn token(self, token: Token) -> Route {
        Route { token, ..self }
    }

    fn query(mut self, name: &'static str, meaning: &'static str, schema: Schema) -> Route {
        self.query.push((name, meaning, schema));
        self
    }

    fn takes<T: JsonSchema>(self) -> Route {
        Route { body: Some(SchemaGenerator::subschema_for::<T>), ..self }
    }

    fn answers(mut self, status: u16, meaning: &'static str, content: Content) -> Route {
        self.answers.push((status, meaning, content));
        self
    }

    fn gives<T: JsonSchema>(self, status: u16, meaning: &'static str) -> Route {
        self.answers(status, meaning, Content::Json(SchemaGenerator::subschema_for::<T>))
    }

    fn refuses(self, refusals: &'static [u16]) -> Route {
        Route { refusals, ..self }
    }
}

/// Every route, by subject.
pub(crate) fn routes() -> [(&'static str, Vec<Route>); 5] {
    [("players", players()), ("rooms", rooms()), ("history", history()), ("puzzles", puzzles()), ("server", server())]
}

fn players() -> Vec<Route> {
    vec![
        route("createPlayer", "POST /api/v1/players", "Become a guest")
            .takes::<NewName>()
            .gives::<Guest>(201, "The new guest. A cookie is set too.")
            .refuses(&[503]),
        route("renamePlayer", "PATCH /api/v1/players/me", "Change the caller's name")
            .token(Token::Needed)
            .takes::<NewName>()
            .gives::<Guest>(200, "The renamed guest. Rooms show the name after the next `hello`."),
        route("renewSession", "POST /api/v1/session", "Learn who the caller is")
            .token(Token::OrCookie)
            .gives::<Guest>(200, "The guest of the token, or else of the cookie, which is renewed."),
        route("getRecoveryStatus", "GET /api/v1/players/me/recovery", "Learn whether the caller has a recovery code")
            .token(Token::Needed)
            .gives::<RecoveryStatus>(200, "Whether there is one."),
        route("createRecoveryCode", "POST /api/v1/players/me/recovery", "Make or replace the caller's recovery code")
            .token(Token::Needed)
            .takes::<NewRecoveryCode>()
            .gives::<RecoveryCode>(201, "The code, which is shown only this once."),
        route("recoverPlayer", "POST /api/v1/recoveries", "Become the guest of a recovery code")
            .takes::<RecoveryCode>()
            .gives::<Guest>(201, "The guest, with a further token. A cookie is set too.")
            .refuses(&[403, 503]),
        route("deletePlayer", "DELETE /api/v1/players/me", "Delete the caller and their data")
            .token(Token::Needed)
            .answers(204, "The guest is gone, and so is the cookie.", Content::Nothing),
    ]
}

fn rooms() -> Vec<Route> {
    vec![
        route("createRoom", "POST /api/v1/rooms", "Create a room")
            .token(Token::Optional)
            .takes::<NewRoom>()
            .gives::<RoomLink>(201, "The new room. With a token, the caller is its host.")
            .refuses(&[403]),
        route("getRoom", "GET /api/v1/rooms/{room}", "Find a room")
            .gives::<RoomLink>(200, "The room.")
            .refuses(&[404, 503]),
        route("openSocket", "GET /api/v1/rooms/{room}/ws", "Open a room's WebSocket")
            .answers(
                101,
                "`/api/v1/schema.json` describes the frames. An unknown room is refused in one.",
                Content::Nothing,
            )
            .refuses(&[400, 503]),
        route("getRoomPage", "GET /r/{room}", "Open a room in a browser")
            .answers(200, "The page that friends open.", Content::Text("text/html"))
            .answers(404, "The page, which says that there is no such room.", Content::Text("text/html")),
    ]
}

const FINDING: &[u16] = &[404, 503];

fn history() -> Vec<Route> {
    let page = json_schema!({"type": "integer", "minimum": 0, "maximum": u16::MAX, "default": 0});
    let reviewing = |route: Route| {
        route.gives::<Review>(200, "The finished review.").gives::<Review>(202, "How far it has come. Ask again.")
    };
    vec![
        route("getHand", "GET /api/v1/hands/{record}", "Read a finished hand")
            .gives::<HandRecord>(200, "The hand, with every card showing.")
            .refuses(FINDING),
        reviewing(route("reviewHand", "POST /api/v1/hands/{record}/reviews", "Have the coach review a finished hand"))
            .takes::<NewReview>()
            .refuses(FINDING),
        reviewing(route("reviewFile", "POST /api/v1/reviews", "Have the coach review a saved record"))
            .takes::<NewFileReview>(),
        route("getMatch", "GET /api/v1/matches/{match}", "Read a match's score sheet")
            .gives::<ScoreSheet>(200, "The score sheet.")
            .refuses(FINDING),
        route("getOwnMatches", "GET /api/v1/players/me/matches", "List the caller's matches")
            .token(Token::Needed)
            .query("page", "Which page, from 0.", page)
            .query(
                "skip_unplayed",
                "Whether to leave out matches with no finished hand, unless they are in play and are the latest or have other people.",
                json_schema!({"type": "boolean", "default": false}),
            )
            .gives::<OwnMatches>(200, "The matches."),
    ]
}

fn puzzles() -> Vec<Route> {
    let date = json_schema!({"type": "string", "format": "date"});
    let scope = json_schema!({"type": "string", "enum": ["everyone", "friends"], "default": "everyone"});
    vec![
        route("getDaily", "GET /api/v1/puzzles/daily", "List a day's puzzles")
            .token(Token::Optional)
            .query("date", "A day of the past year, in the server's time zone; today if left out.", date)
            .gives::<Daily>(200, "The puzzles, with the caller's results.")
            .refuses(&[404]),
        route("createPractice", "POST /api/v1/puzzles/practice", "Deal a practice puzzle")
            .takes::<NewPractice>()
            .gives::<PuzzleLink>(201, "The new puzzle.")
            .refuses(&[503]),
        route("getPuzzle", "GET /api/v1/puzzles/{id}", "Read a puzzle")
            .gives::<DealtPuzzle>(200, "The board.")
            .refuses(FINDING),
        route("startPuzzle", "POST /api/v1/puzzles/{id}/start", "Start the caller's clock")
            .token(Token::Needed)
            .gives::<PuzzleClock>(200, "The clock, which only the first call starts.")
            .refuses(FINDING),
        route("solvePuzzle", "POST /api/v1/puzzles/{id}/solutions", "Submit a solution")
            .token(Token::Optional)
            .takes::<Attempt>()
            .gives::<Solved>(200, "The moves clear the puzzle. Without a token, nothing is recorded.")
            .gives::<Unsolved>(422, "The moves are no solution.")
            .refuses(FINDING),
        route("getSolution", "GET /api/v1/puzzles/{id}/solution", "Read the server's solution")
            .gives::<Solution>(200, "The solution.")
            .refuses(&[403, 404, 503]),
        route("getLeaderboard", "GET /api/v1/puzzles/{id}/leaderboard", "Read a puzzle's best results")
            .token(Token::Optional)
            .query("scope", "`friends` have had a seat in a room with the caller, whose token is then needed.", scope)
            .gives::<Leaderboard>(200, "The best results, and the caller's own.")
            .refuses(FINDING),
        route("getPuzzleStats", "GET /api/v1/players/me/puzzles", "Read the caller's streak and totals")
            .token(Token::Needed)
            .gives::<PuzzleStats>(200, "The caller's record."),
    ]
}

fn server() -> Vec<Route> {
    let document = || Content::Json(|_| json_schema!({"type": "object"}));
    vec![
        route("getServer", "GET /api/v1/server", "Learn the server's version and addresses")
            .gives::<ServerInfo>(200, "What a page builds its invitation from."),
        route("getOpenApi", "GET /api/v1/openapi.json", "Describe the routes").answers(
            200,
            "This document.",
            document(),
        ),
        route("getSchema", "GET /api/v1/schema.json", "Describe the socket's messages").answers(
            200,
            "A JSON Schema (2020-12).",
            document(),
        ),
        route("getHealth", "GET /healthz", "Check the server's health")
            .answers(200, "The database answers, and play is not paused for it.", Content::Text("text/plain"))
            .refuses(&[503]),
        route("getHomePage", "GET /", "Open the web client").answers(200, "The home page.", Content::Text("text/html")),
    ]
}

use std::{
    io::{self, Read, Write},
    net::TcpStream,
};

use tokio_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};

use super::{PATIENCE, Server, Value, json, list, text};

/// A connection whose reads wait for [`PATIENCE`].
///
/// Linux interrupts a read that has a timeout when a child process ends while another test is starting one.
/// Tungstenite would take that for a broken socket, so the read is tried again here.
#[derive(Debug)]
pub struct TimedStream(TcpStream);

impl TimedStream {
    pub fn new(stream: TcpStream) -> TimedStream {
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        TimedStream(stream)
    }
}

impl Read for TimedStream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}

impl Write for TimedStream {
    fn write(&mut self, buffer: &[u8]) -> io::Result<usize> {
        self.0.write(buffer)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// One socket, with all that it has been told.
pub struct Client {
    socket: WebSocket<TimedStream>,
    pub room_id: String,
    pub welcome: Value,
    pub seq: u64,
    pub view: Value,
    pub room: Value,
    pub prompt: Value,
    pub events: Vec<Value>,
    /// Every frame received, as it came.
    pub frames: Vec<String>,
}

impl Client {
    /// A socket that has not said `hello`.
    pub fn connect(server: &Server, room: &str) -> Client {
        Client::dial(&server.address, room)
    }

    pub fn dial(address: &str, room: &str) -> Client {
        Client::try_dial(address, room).unwrap()
    }

    pub fn try_dial(address: &str, room: &str) -> Result<Client, String> {
        Client::try_dial_for(None, address, room)
    }

    /// A socket that a proxy has opened for the address `visitor`.
    pub fn forwarded(server: &Server, room: &str, visitor: &str) -> Client {
        Client::try_dial_for(Some(visitor), &server.address, room).unwrap()
    }

    fn try_dial_for(visitor: Option<&str>, address: &str, room: &str) -> Result<Client, String> {
        let stream = TimedStream::new(TcpStream::connect(address).map_err(|error| error.to_string())?);
        let url = format!("ws://{address}/api/v1/rooms/{room}/ws");
        let mut request = url.into_client_request().map_err(|error| error.to_string())?;
        if let Some(visitor) = visitor {
            request.headers_mut().insert("x-forwarded-for", visitor.parse().unwrap());
        }
        let (socket, _) = tungstenite::client(request, stream).map_err(|error| error.to_string())?;
        let [welcome, view, info, prompt] = [const { Value::Null }; 4];
        let (events, frames) = (Vec::new(), Vec::new());
        Ok(Client { socket, room_id: room.to_owned(), welcome, seq: 0, view, room: info, prompt, events, frames })
    }

    pub fn greeted(server: &Server, room: &str, hello: Value) -> Client {
        let mut client = Client::connect(server, room);
        client.greet(hello);
        client
    }

    pub fn greet(&mut self, mut hello: Value) {
        hello["type"] = json!("hello");
        self.send(&hello);
        self.welcome = self.read();
        assert_eq!(self.welcome["type"], "welcome", "{}", self.welcome);
        assert_eq!(self.read()["type"], "update");
    }

    /// Connects again as the same player, and asks for what was missed.
    pub fn resume(&mut self, server: &Server) {
        let hello = json!({"token": self.token(), "since": self.seq});
        self.socket = Client::connect(server, &self.room_id).socket;
        self.greet(hello);
    }

    pub fn id(&self) -> Value {
        self.welcome["player"]["id"].clone()
    }

    pub fn token(&self) -> String {
        text(&self.welcome["token"]).to_owned()
    }

    pub fn send(&mut self, command: &Value) {
        self.send_frame(Message::text(command.to_string()));
    }

    pub fn send_frame(&mut self, frame: Message) {
        self.socket.send(frame).unwrap();
    }

    /// None if the socket has broken.
    pub fn try_send(&mut self, frame: Message) -> Option<()> {
        self.socket.send(frame).ok()
    }

    /// The next message, or else the code that the socket was closed with.
    fn next(&mut self) -> Result<Value, u16> {
        let began = std::time::Instant::now();
        let frame = loop {
            assert!(began.elapsed() < PATIENCE, "only pings came after {:?}", self.frames.last());
            // 1006 is the code for a socket that broke, or here fell silent.
            match self.socket.read().inspect_err(|error| eprintln!("a socket failed: {error}")).map_err(|_| 1006_u16)? {
                Message::Text(frame) => break frame.to_string(),
                Message::Close(close) => return Err(close.expect("a close code").code.into()),
                _ => {}
            }
        };
        let message: Value = serde_json::from_str(&frame).unwrap();
        self.frames.push(frame);
        if message["type"] == "update" {
            let seq = message["seq"].as_u64().unwrap();
            assert!(seq >= self.seq, "seq went back from {} to {seq}", self.seq);
            (self.seq, self.view, self.prompt) = (seq, message["view"].clone(), message["prompt"].clone());
            self.events.extend_from_slice(list(&message["events"]));
            if let Some(room) = message.get("room") {
                self.room = room.clone();
            }
        }
        Ok(message)
    }

    pub fn read(&mut self) -> Value {
        self.next().unwrap_or_else(|code| panic!("closed with {code} after {:?}", self.frames.last()))
    }

    pub fn read_unless_closed(&mut self) -> Option<Value> {
        self.next().ok()
    }

    /// Reads to the end, and gives the code of the last error with the close code.
    pub fn closing(&mut self) -> (Value, u16) {
        let mut error = Value::Null;
        loop {
            match self.next() {
                Ok(message) if message["type"] == "error" => error = message["code"].clone(),
                Ok(_) => {}
                Err(code) => return (error, code),
            }
        }
    }

    pub fn until(&mut self, done: impl Fn(&Client) -> bool) {
        let began = std::time::Instant::now();
        while !done(self) {
            assert!(began.elapsed() < PATIENCE, "still waiting at {}", self.view);
            self.read();
        }
    }

    /// The next `ack` or `error`. After an `ack`, its update is read too.
    pub fn reply(&mut self) -> Value {
        let reply = std::iter::repeat_with(|| self.read()).find(|message| message["type"] != "update").unwrap();
        let seq = reply["seq"].as_u64().unwrap_or(0);
        self.until(|client| client.seq >= seq);
        reply
    }

    pub fn ask(&mut self, command: Value) -> Value {
        self.send(&command);
        let reply = self.reply();
        assert_eq!(reply["id"], command["id"]);
        reply
    }

    #[track_caller]
    pub fn ok(&mut self, command: Value) -> Value {
        let reply = self.ask(command.clone());
        assert_eq!(reply["type"], "ack", "{command} got {reply}");
        reply
    }

    /// Checks that `command` is refused with `code`, and gives the message.
    #[track_caller]
    pub fn refused(&mut self, command: Value, code: &str) -> String {
        let reply = self.ask(command);
        assert_eq!(reply["code"], code, "{reply}");
        text(&reply["message"]).to_owned()
    }

    /// Catches up with the room.
    pub fn sync(&mut self) -> &mut Client {
        self.ok(json!({"type": "ping"}));
        self
    }

    pub fn events_of(&self, kind: &str) -> Vec<Value> {
        self.events.iter().filter(|event| event["type"] == kind).cloned().collect()
    }

    /// Answers each prompt with its default until `done`, as the shortest bot does.
    pub fn default_until(&mut self, done: impl Fn(&Client) -> bool) {
        let mut answered = Value::Null;
        loop {
            self.until(|client| done(client) || (!client.prompt.is_null() && client.prompt["turn"] != answered));
            if done(self) {
                return;
            }
            answered = self.prompt["turn"].clone();
            self.ok(json!({"type": "default", "turn": answered}));
        }
    }
}

//! Rooms driven without sockets, through minutes of their own time.

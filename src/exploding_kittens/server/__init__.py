"""Tables behind WebSockets: the server, its stores and its limits."""

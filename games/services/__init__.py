"""One function for each write, shared by the API, the socket and the commands."""

"""The application logic, shared by the API, the websocket and the commands."""

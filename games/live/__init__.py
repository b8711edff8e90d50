"""The websocket that keeps a player's pages up to date."""

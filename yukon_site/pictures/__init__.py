"""The picture of a deal that a chat app shows beside its link."""

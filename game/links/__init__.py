"""The text of a link, and what an opened link does."""

"""`bench`: measures how well a player decodes."""

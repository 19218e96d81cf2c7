"""The board in use: the hand, the pencil, the coach, the menu and the result."""

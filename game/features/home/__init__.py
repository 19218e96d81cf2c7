"""Home, the games under way, and the dailies' calendar."""

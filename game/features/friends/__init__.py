"""Playing by link: duels, groups, and opening links."""

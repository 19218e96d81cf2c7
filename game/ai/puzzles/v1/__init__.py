"""Generator 1: the plain ladder, and the dailies of released links and saves. Never change it."""

"""Each page has its state, its messages, its jobs and its rendering in one module."""

"""Going through a finished round, and trying its moves again."""

"""Seats, order of play, stages and standings. It holds the codes, and knows no storage."""

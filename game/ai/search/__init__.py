"""How Master finds and prices its moves: the book, the look-ahead and the endgame."""

"""Message in, next state and effects out. It joins the other layers, and needs no browser."""

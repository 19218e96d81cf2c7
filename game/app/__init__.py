"""An action in, the next state and effects out. It knows no feature, and needs no browser."""

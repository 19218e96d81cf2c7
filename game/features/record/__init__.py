"""Each person's past rounds and figures."""

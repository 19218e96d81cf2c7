"""The board, drawn as SVG."""

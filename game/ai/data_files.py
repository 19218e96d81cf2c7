"""Reads the data files that `training` writes."""


def read_data(name: str) -> bytes:
    """Raises FileNotFoundError in a browser that has not downloaded them yet."""
    import pkgutil

    return pkgutil.get_data("game.ai", f"data/{name}") or b""

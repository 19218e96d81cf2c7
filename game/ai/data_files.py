"""Reads the data files that `training` writes."""


def read_data(name: str) -> bytes:
    """Raises FileNotFoundError in a browser that has not downloaded them yet."""
    import pkgutil

    data = pkgutil.get_data("game.ai", f"data/{name}")
    if data is None:
        raise FileNotFoundError(f"game/ai/data/{name} cannot be read from this installation")
    return data

"""The script that index.html gives to PyScript."""

import gc
import traceback

import js

if __name__ == "__main__":
    try:
        from game.browser.main import start

        start()
    except Exception:
        js.nineCubes.crash(traceback.format_exc())
    gc.freeze()  # what start-up made is there to stay, so no collection need look at it

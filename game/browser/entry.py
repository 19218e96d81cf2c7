"""The script that index.html gives to PyScript."""

import gc
import traceback

from pyscript import window

if __name__ == "__main__":
    try:
        from game.browser.main import start

        start()
    except Exception:
        window.nineCubes.crash(traceback.format_exc())
    gc.freeze()  # what start-up made is there to stay, so no collection need look at it

"""Build steps that run inside Pyodide, because only its own Python writes its bytecode."""

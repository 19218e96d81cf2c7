"""Exporting, importing and deleting what is stored."""

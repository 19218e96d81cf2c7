"""One folder for each feature: its pages, their markup and its styles."""

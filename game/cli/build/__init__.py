"""`build`: turns the page of the checkout into a fast static site."""

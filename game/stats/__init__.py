"""What the stored rounds add up to."""

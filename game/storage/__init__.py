"""What is kept on the device, and its formats."""

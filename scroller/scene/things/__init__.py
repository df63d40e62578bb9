"""What rally and invasion add to the picture."""

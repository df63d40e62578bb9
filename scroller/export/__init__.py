"""Pictures and clips, made with no window."""

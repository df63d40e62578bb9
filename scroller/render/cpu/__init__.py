"""The painter that works in memory."""

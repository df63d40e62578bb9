"""The process that plays the sound."""

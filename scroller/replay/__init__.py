"""Runs stored as what happened: the recorder, the file format, and the run at any moment."""

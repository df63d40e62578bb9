"""The draw list, sprites and text, and the painters that carry a draw list out."""

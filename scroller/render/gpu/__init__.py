"""The painter that uses SDL's accelerated renderer."""

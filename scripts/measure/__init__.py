"""The parts of the benchmark, the soak and the trials."""

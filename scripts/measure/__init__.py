"""The parts of the benchmark and the soak."""

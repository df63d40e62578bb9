"""What every other package stands on: errors, limits, files, folders, signals and child processes."""

"""Fuzzing of the parsers that Plangate has of its own."""

"""A room as a plain state machine: commands and the time go in, effects come out."""

"""A room as a plain state machine: commands and the time go in, and effects come out.

A room has people, a game has tables, and a table has a round. Each class changes only its own
state. Others read it, and call its methods.
"""

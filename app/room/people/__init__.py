"""Everyone whom a room knows: seats, the line, claims, names and presence."""

"""Whether the slowest person loses the race, whatever their phone and network."""

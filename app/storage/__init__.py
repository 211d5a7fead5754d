"""Rooms, players, letters and results in SQLite or PostgreSQL."""

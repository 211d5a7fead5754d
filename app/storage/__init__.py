"""Rooms, people, letters and results in SQLite or PostgreSQL."""

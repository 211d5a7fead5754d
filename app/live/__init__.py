"""Rooms in memory: one runner and one timer each; load, save, unload."""

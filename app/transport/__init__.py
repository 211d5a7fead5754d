"""Connections and their limits, on uvicorn and python-socketio."""

"""Connections and their limits. No other package knows the insides of uvicorn or Engine.IO."""

"""What each event does. These steps span people and play, and keep no state of their own."""

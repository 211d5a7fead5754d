"""What is stored of a room, and the rule that it is stored before it is announced."""

"""What each person may see, and sending it. Nothing here changes the room."""

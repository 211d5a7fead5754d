"""What a client may ask and is told, and who may ask what when."""

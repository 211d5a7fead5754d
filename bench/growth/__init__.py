"""What storage costs as the number of rooms grows."""

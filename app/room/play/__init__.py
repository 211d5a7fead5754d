"""Games, their tables, and the formats that decide what is dealt next and who has won."""

"""A format decides what is dealt next, to whom and at which table, and who has won."""

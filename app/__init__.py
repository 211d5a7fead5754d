"""Spoons, Pig and Tongue: a phone party game that anyone can host."""

"""The Party format: heats at several tables, and a final."""

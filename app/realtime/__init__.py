"""The game's events: each is limited, parsed, routed to its room and acknowledged."""

"""Who wins, when modelled players play by the real rules."""

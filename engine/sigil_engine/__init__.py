"""The games and the ledger, with no I/O and no chance of their own. Private to the casino."""

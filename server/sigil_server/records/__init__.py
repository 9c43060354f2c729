"""A campaign's records away from play: checking an export, the ledger as CSV, and backups."""

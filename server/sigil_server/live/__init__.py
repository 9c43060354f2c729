"""Campaigns in play. `turns.py` is the spine: read it first."""

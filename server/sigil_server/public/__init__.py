"""What clients may see: events, snapshots and the catalogue, in their wire form."""

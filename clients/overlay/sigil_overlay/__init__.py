"""The GM, stream and player pages."""

"""The embedded store: one file, one server, and a commit that is on disk when it returns."""

"""Chat, connections, storage and the command line. Private to the casino."""

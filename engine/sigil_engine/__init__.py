"""What is true: a pure, deterministic state machine. Private to the casino."""

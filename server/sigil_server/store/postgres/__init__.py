"""The shared store: any number of servers on one PostgreSQL database."""

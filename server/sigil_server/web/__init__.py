"""Sockets, HTTP, and the files that browsers get."""

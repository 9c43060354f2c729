"""The browser code that forwards chat: one core, a Foundry module and a Roll20 extension."""

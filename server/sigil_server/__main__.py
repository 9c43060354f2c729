from sigil_server.cli import main

main()

from linkboy.cli import main

main()

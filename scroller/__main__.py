from scroller.cli.main import main

main()

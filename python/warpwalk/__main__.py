from warpwalk.command import main

main()

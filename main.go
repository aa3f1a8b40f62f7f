// Ringout is a platform brawler-shooter. Run it with --help for its commands.
package main

import "ringout/game"

func main() { game.Main() }

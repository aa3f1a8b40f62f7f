// Package game is the command line and the window's loop. It wires the other
// packages together and to the outside world, and holds no rule of the game.
package game

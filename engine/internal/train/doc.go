// Command train makes the engine's networks: it plays games, labels their positions and fits a
// network to them. Each step is seeded, and goes on where it stopped. docs/engine.md has the recipe.
//
// It lives under engine because only there may it import the board and the network.
package main

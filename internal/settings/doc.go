// Package settings lists what a player can choose about the program, and reads and rewrites the text
// of config.toml. A new setting is a field of [Settings] and a row of [All].
package settings

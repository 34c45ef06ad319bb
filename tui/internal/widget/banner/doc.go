// Package banner writes text in letters several rows high, to be read across a room.
package banner

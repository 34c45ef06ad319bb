// Package analysis draws an engine's best lines under an evaluation bar, for every screen that has them.
package analysis

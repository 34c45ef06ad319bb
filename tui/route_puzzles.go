package tui

import (
	"github.com/backrank/backrank/tui/internal/progress"
	"github.com/backrank/backrank/tui/internal/puzzles"
)

func init() {
	register(puzzles.Open)
	register(progress.Open)
}

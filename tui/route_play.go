package tui

import (
	"github.com/backrank/backrank/tui/internal/newgame"
	"github.com/backrank/backrank/tui/internal/playing"
)

func init() {
	register(newgame.New)
	register(playing.New)
	register(playing.Resume)
}

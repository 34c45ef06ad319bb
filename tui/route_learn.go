package tui

import "github.com/backrank/backrank/tui/internal/learn"

func init() {
	register(learn.Open)
	register(learn.OpenLesson)
}

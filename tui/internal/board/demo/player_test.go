package demo

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

// longWalk queues a castling in which the king goes five squares and the rook two.
func longWalk(t *testing.T, lessMotion bool) *Player {
	t.Helper()
	p, err := engine.ParseFEN(variants.Chess960, "4k3/8/8/8/8/8/8/1K5R w H -")
	if err != nil {
		t.Fatal(err)
	}
	m, _ := p.CastlingMove(variants.High)
	player, env := &Player{}, &screen.Env{}
	env.Theme.Settings.LessMotion = lessMotion
	player.Add(p, m)
	player.Start(env)
	return player
}

func TestCastlingShowsItsWaysAndThenItsEnd(t *testing.T) {
	player, frames := longWalk(t, false), 0
	for ; len(player.frames) > 0; frames++ {
		shown := player.frames[0]
		if player.Update(tick{&frame{}}); player.frames[0] != shown {
			t.Fatal("a stale tick ended a frame")
		}
		player.Update(tick{shown})
	}
	if want := 2; frames != want {
		t.Errorf("%d frames, want %d", frames, want)
	}
}

func TestMovementCanBeSkippedOrTurnedOff(t *testing.T) {
	if _, moving := longWalk(t, true).Picture(); moving {
		t.Error("something moves despite the setting")
	}
	for key, wantUsed := range map[tea.KeyPressMsg]bool{{Code: tea.KeyEnter}: true, {Code: 'e', Text: "e"}: false} {
		player := longWalk(t, false)
		_, used := player.Update(key)
		if _, moving := player.Picture(); moving || used != wantUsed {
			t.Errorf("after %s: moving %v, used %v", key, moving, used)
		}
	}
}

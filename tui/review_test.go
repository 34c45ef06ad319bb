package tui

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/tui/internal/theme"
)

// reviewedGame has errors, castlings and a null move, and a review that stopped short of its end.
const reviewedGame = `[FEN "1r1k4/7p/8/8/8/8/1P5P/R3K3 b Q - 0 1"]
[BackrankReview "1"]
[BackrankAnalyst "Backrank"]

{[%review 3 -90 d8c7]} 1... Rxb2 {[%review 3 900 e1a1 d8c7 c1b2]} 2. h3 {[%review 3 0 d8c7]} -- 3. O-O-O+ Kc7 *`

// The random input of the whole program seldom plays a game that has errors to review.
func TestRandomInputInAReview(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("HOME", t.TempDir())
	to := route.Study{File: pgnfile.File{Name: filepath.Join(t.TempDir(), "game.pgn")}, Game: 1, Review: true}
	if err := store.WriteFile(to.File.Name, []byte(reviewedGame)); err != nil {
		t.Fatal(err)
	}
	m := monkey{rand.New(rand.NewPCG(*monkeySeed, 0))}
	d := drive(t, t.TempDir(), theme.Terminal{Profile: colorprofile.TrueColor, UTF8: true}, time.Now, to)
	d.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	unseen := map[string]bool{"is a blunder": true, "Try again": true, "The castling story": true, "The best line": true}
	for round := 0; round < 600 || len(unseen) > 0; round++ {
		if name := fmt.Sprintf("%T", d.top().Session); !strings.HasPrefix(name, "*study.") || round%100 == 0 {
			d.goTo(to)
			d.enter("discard", "review") // edits may have done away with the errors
		}
		word := pick(m, "try", "best", "reply", "story", "whose", "stop", "hint", "show", "next", "1...", "2", "O-O-O", "h4",
			"why", "keep", "promote", "delete", "undo", "undo", "correct", "discard", "comment Hm", "threat", "add")
		for _, msg := range pick(m, typed(word), m.input(d.width, d.height), m.input(d.width, d.height)) {
			// A paste or a slash could take an export out of the test's folder.
			press, _ := msg.(tea.KeyPressMsg)
			if _, pasted := msg.(tea.PasteMsg); !pasted && press.Text != "/" {
				d.send(msg)
			}
		}
		frame := d.View().Content
		if strings.Count(frame, "\n") >= d.height || round > 100_000 {
			t.Fatalf("round %d, yet to see %v:\n%s", round, unseen, frame)
		}
		for phrase := range unseen {
			if strings.Contains(frame, phrase) {
				delete(unseen, phrase)
			}
		}
	}
}

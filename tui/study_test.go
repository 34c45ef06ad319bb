package tui

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/app/study"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

func driveStudy(t *testing.T, game string, review bool) *driver {
	return driveAt80x24(t, t.TempDir(), route.Study{File: pgnfile.File{Text: []byte(game)}, Review: review})
}

// cellOf finds the first cell of a phrase on the screen.
func (d *driver) cellOf(t *testing.T, phrase string) tea.Mouse {
	t.Helper()
	for y, row := range strings.Split(ansi.Strip(d.View().Content), "\n") {
		if before, _, found := strings.Cut(row, phrase); found {
			return tea.Mouse{X: ansi.StringWidth(before), Y: y, Button: tea.MouseLeft}
		}
	}
	d.wantOnScreen(t, phrase)
	return tea.Mouse{}
}

func (d *driver) press(t *testing.T, names ...string) {
	for _, name := range names {
		d.send(keyPress(t, name))
	}
}

const forkedGame = "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. Be2) (1... e6) 2. Nf3 (2. f4) Nc6 3. Bb5 a6 *"

func TestTheListShowsTheTreeAndTheKeysWalkIt(t *testing.T) {
	d := driveStudy(t, forkedGame, false)
	var panel []string
	for row := range strings.Lines(ansi.Strip(d.View().Content)) {
		if _, right, found := strings.Cut(row, "│"); found {
			panel = append(panel, strings.Join(strings.Fields(right), " "))
		}
	}
	const want = "1. e4 e5|├ 1...c5 2.Nf3|│ └ 2.c3 d5|│ 2...d6 3.d4 cxd4 4.Nxd4 Nf6|│ 5.Nc3 a6 6.Be2|└ 1...e6|2. Nf3|└ 2.f4|2. ... Nc6|3. Bb5 a6|"
	if got := strings.Join(panel, "|"); !strings.Contains(got, want) {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	for _, step := range [][2]string{
		{"down", "▸e4"}, {"down", "▸1...c5"}, {"down", "▸2.c3"}, {"right", "▸d5"}, {"down", "▸2...d6"}, {"shift+down", "▸1...e6"}, {"shift+down", "▸e5"},
		{"right", "▸Nf3"}, {"right", "▸Nc6"}, {"down", "▸a6"}, {"down", "▸a6"}, {"shift+left", "▸e5"}, {"delete", "Deleted 1... e5 and 5 moves"}, {"ctrl+u", "▸e5"},
	} {
		d.press(t, step[0])
		d.wantOnScreen(t, step[1])
	}
}

func TestKeysEditTheLineWhileItHasText(t *testing.T) {
	d := driveStudy(t, "1. e4 *", false)
	d.press(t, "end")
	for _, msg := range typed("comment god")[:11] {
		d.send(msg)
	}
	d.press(t, "delete", "left", "o", "enter")
	d.wantOnScreen(t, "▸e4·", "│ good")
}

func TestTheMouseInAStudy(t *testing.T) {
	d := driveStudy(t, forkedGame, false)
	s := d.top().Session.(*study.Session)
	drag := func(button tea.MouseButton, from, to tea.Mouse) {
		from.Button, to.Button = button, button
		d.send(tea.MouseClickMsg(from))
		d.send(tea.MouseReleaseMsg(to))
	}
	square := func(name string) tea.Mouse {
		at := d.cellOf(t, " "+name[1:]+" ")
		for y, row := range strings.Split(ansi.Strip(d.View().Content), "\n") {
			if left, _, _ := strings.Cut(row, "│"); strings.Join(strings.Fields(left), "") == "abcdefgh" {
				at.X = strings.Index(left, name[:1])
			} else if strings.HasPrefix(left, " "+name[1:]+" ") {
				at.Y = y
			}
		}
		return at
	}
	drag(tea.MouseLeft, d.cellOf(t, "d5"), d.cellOf(t, "d5"))
	drag(tea.MouseLeft, square("e4"), square("d5"))
	drag(tea.MouseRight, square("d8"), square("d5"))
	drag(tea.MouseRight, square("d5"), square("d5"))
	drag(tea.MouseRight, d.cellOf(t, "exd5"), d.cellOf(t, "exd5"))
	drag(tea.MouseLeft, d.cellOf(t, "mainline"), d.cellOf(t, "mainline"))
	if end := s.Root().End(); end.SAN() != "exd5" || end.Comment != "[%csl Gd5] [%cal Gd8d5]" {
		t.Errorf("the game ends with %s {%s}", end.SAN(), end.Comment)
	}
}

func TestATypedPromotionAsksForItsPiece(t *testing.T) {
	d := driveStudy(t, `[FEN "7k/8/P7/8/8/8/8/K7 w - - 0 1"] *`, false)
	d.enter("a7 Kh7 a8")
	d.wantOnScreen(t, "Promote to")
	d.press(t, "r")
	d.wantOnScreen(t, "▸a8=R")
}

func TestTheNextErrorKeepsItsAnswerBack(t *testing.T) {
	d := driveStudy(t, `[BackrankReview "1"] [BackrankAnalyst "Oracle"] [FEN "3k4/7p/8/8/8/8/1r5P/R3K3 w Q - 0 2"]
{[%review 3 600 e1a1]} 2. Kf1 {[%review 3 100 b2h2] O-O-O would win the rook, as anyone can see who remembers that the king may castle
while its rook is attacked, and that the rook gives check from d1 as the king takes b2 under fire. Alas.} *`, true)
	d.press(t, "down")
	d.wantOnScreen(t, "Kf1?? is a blunder", "look for a better move")
	sealed := d.View().Content
	if d.press(t, "ctrl+t", "esc"); strings.Contains(sealed+d.View().Content, "O-O") || strings.Contains(sealed, "Rxh2") {
		t.Errorf("the answer shows:\n%s\n%s", sealed, d.View().Content)
	}
	d.press(t, "space")
	d.wantOnScreen(t, "2. O-O-O+", "Rxh2")
	d.press(t, "space")
	d.wantOnScreen(t, "Alas.")
}

// largeStudy has so many moves, a comment on every fifth, and lines of about that length.
func largeStudy(moves, lineLength int) *movetree.Node {
	random := rand.New(rand.NewPCG(5000, 0))
	root := movetree.New(engine.NewPosition(variants.Chess960.Random(random)))
	nodes := []*movetree.Node{root}
	for at := root; len(nodes) <= moves; {
		legal := at.Position.Moves()
		if len(legal) == 0 || len(nodes)%lineLength == 0 {
			at = nodes[random.IntN(len(nodes))]
			if legal = at.Position.Moves(); len(legal) == 0 {
				continue
			}
		}
		if at = at.Add(legal[random.IntN(len(legal))]); len(nodes)%5 == 0 {
			at.Comment = pgn.Comment(fmt.Sprint("A few words about move ", len(nodes), ". [%cal Ge2e4]"))
		}
		nodes = append(nodes, at)
	}
	return nodes[len(nodes)*9/10]
}

// BenchmarkLargeStudy times a key and the frame that answers it, in a study of 5,000 moves. The draft is
// written meanwhile, as it is in use. An edit is undone by the next key, and both count.
func BenchmarkLargeStudy(b *testing.B) {
	key := func(code rune, mod tea.KeyMod) tea.Msg { return tea.KeyPressMsg{Code: code, Mod: mod} }
	for _, shape := range []struct {
		name       string
		lineLength int
	}{{"bushy", 12}, {"long lines", 6000}} {
		for _, keys := range []struct {
			name string
			msgs []tea.Msg
		}{
			{"step", []tea.Msg{key(tea.KeyLeft, 0), key(tea.KeyRight, 0)}},
			{"row", []tea.Msg{key(tea.KeyUp, 0), key(tea.KeyDown, 0)}},
			{"edit", []tea.Msg{key(tea.KeyDelete, 0), key('u', tea.ModCtrl)}},
		} {
			b.Run(shape.name+"/"+keys.name, func(b *testing.B) {
				d := driveAt80x24(b, b.TempDir(), route.Study{At: largeStudy(5000, shape.lineLength)})
				d.send(tea.WindowSizeMsg{Width: 120, Height: 40})
				for i := 0; b.Loop(); i++ {
					d.send(keys.msgs[i%2])
					d.View()
				}
			})
		}
	}
}

func TestRandomInputInAStudy(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("HOME", t.TempDir())
	to := route.Study{File: pgnfile.File{Text: []byte(`[Variant "Chess960"] [Placements "e,a,h,c,f,d,b,g"] ` + forkedGame)}}
	m, d := monkey{rand.New(rand.NewPCG(*monkeySeed, 0))}, driveAt80x24(t, t.TempDir(), to)
	for round := range 1500 {
		s, studying := d.top().Session.(*study.Session)
		if !studying || s.Root() == nil {
			d.goTo(to)
			continue
		}
		word := pick(m, "promote", "mainline", "delete", "undo", "redo", "correct", "rest", "discard", "comment", "tag", "glyph", "!", "arrow e2e4", "--", "start", "back", "3")
		if at := s.Board().At; at != nil && at.Position.HasMoves() && m.IntN(2) == 0 {
			word = pick(m, "", "", "correct ") + at.Position.SAN(pick(m, at.Position.Moves()...)) + pick(m, "", "", " e4 Nf6")
		}
		for _, msg := range pick(m, typed(word), m.input(d.width, d.height)) {
			// A paste or a slash could take a saved file out of the test's folder.
			press, _ := msg.(tea.KeyPressMsg)
			if _, pasted := msg.(tea.PasteMsg); !pasted && press.Text != "/" {
				d.send(msg)
			}
		}
		if rows := strings.Split(d.View().Content, "\n"); len(rows) > d.height || screen.Widest(rows) > d.width {
			t.Fatalf("round %d does not fit:\n%s", round, d.View().Content)
		}
	}
}

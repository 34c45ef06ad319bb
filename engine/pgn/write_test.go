package pgn

import (
	"io"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

var awkwardText = rapid.Custom(func(t *rapid.T) string {
	words := []string{"", "word", "é王", `"`, `\`, "]", "[", "%", "{", "(", ")", ";", "1-0", " ", "[%clk 0:01:00]", `[Event "x"]`}
	return oneLine(strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 0, 12).Draw(t, "words"), ""))
})

func drawLine(t *rapid.T, p engine.Position, depth int) Line {
	pick := func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "choice") }
	comment := func() Comment {
		if pick(4) < 3 {
			return ""
		}
		return Comment(awkwardText.Draw(t, "comment"))
	}
	line := Line{Before: comment()}
	if depth > 0 {
		line.After = comment()
	}
	for n := 1 + pick(60>>(3*depth)+1); n > 0 && p.HasMoves(); n-- {
		ply := Ply{Move: pickMove(p, pick), Comment: comment()}
		switch rare := pick(12); {
		case rare == 11 && !p.InCheck():
			ply.Move = engine.NullMove
		case rare == 10:
			ply.Glyphs = []Glyph{Glyph(pick(256))}
		case rare == 9 && depth < 3:
			ply.Variations = []Line{drawLine(t, p, depth+1), drawLine(t, p, depth+1)}
		}
		line.Plies, p = append(line.Plies, ply), p.Play(ply.Move)
	}
	return line
}

func TestExportThenImportGivesTheSameGame(t *testing.T) {
	for _, v := range variants.All() {
		t.Run(v.Name(), func(t *testing.T) {
			rapid.Check(t, func(rt *rapid.T) {
				start, _ := v.Start(v.First() + rapid.IntRange(0, v.Count()-1).Draw(rt, "number"))
				g := &Game{Variant: v, Start: engine.NewPosition(start), Result: rapid.SampledFrom(standardResults).Draw(rt, "result")}
				g.Tags.Set("Annotator", awkwardText.Draw(rt, "tag"))
				if rapid.Bool().Draw(rt, "from a later position") {
					g.Start = g.Start.Play(rapid.SampledFrom(g.Start.Moves()).Draw(rt, "move"))
				}
				g.Main = drawLine(rt, g.Start, 0)
				checkRoundTrip(t, g)
			})
		})
	}
}

func TestPlayStartTravels(t *testing.T) {
	built, _ := variants.MCRC.PlayStart()
	for {
		g := &Game{Variant: variants.MCRC, PlayStart: &built, Result: Unfinished}
		if start, done := built.Start(); done {
			g.Start = engine.NewPosition(start)
		}
		checkRoundTrip(t, g)
		if text := export(t, g); strings.Contains(text, "[FEN ") != built.Done() || readOne(t, text).PlayStart == nil {
			t.Errorf("after %v:\n%s", built.Files(), text)
		}
		if built.Done() {
			return
		}
		built, _ = built.Place(built.Allowed()[0])
	}
}

func TestLinesAreShortAndBeginSafely(t *testing.T) {
	g := randomChess960(1)
	for i := range g.Main.Plies {
		g.Main.Plies[i].Comment = "up 50 % [so] " + g.Main.Plies[i].Comment
	}
	_, moves, _ := strings.Cut(export(t, g), "\n\n")
	for line := range strings.Lines(moves) {
		if len(line) > lineWidth+1 || line[0] == '%' || line[0] == '[' || strings.HasSuffix(line, "[%clk\n") {
			t.Errorf("bad line %q", line)
		}
	}
}

func TestWriteRefusesWhatCouldNotBeRead(t *testing.T) {
	for name, spoil := range map[string]func(*Game){
		"no variant":   func(g *Game) { g.Variant = nil },
		"no start":     func(g *Game) { g.Start = engine.Position{} },
		"result":       func(g *Game) { g.Result = "2-0" },
		"tag name":     func(g *Game) { g.Tags.Set("My Tag", "x") },
		"illegal move": func(g *Game) { g.Main.Plies = g.Main.Plies[1:] },
	} {
		g := randomChess960(2)
		if spoil(g); Write(io.Discard, g) == nil {
			t.Errorf("%s: the game was written", name)
		}
	}
}

func TestCommands(t *testing.T) {
	c := Comment("Good. [%clk 0:01:00] Very [%clock x]").WithCommand("eval", "0.3").WithCommand("clk", "0:02:00").WithCommand("clock", "")
	if c != "Good. [%clk 0:02:00] Very [%eval 0.3]" || c.Command("clk") != "0:02:00" || c.Command("emt") != "" || c.Prose() != "Good. Very" {
		t.Errorf("got %q, with the prose %q", c, c.Prose())
	}
}

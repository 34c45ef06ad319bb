package page

import (
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/render/diagram"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
)

// The plies between diagrams: at least, for one that only a remark calls for, and at most.
const nearest, furthest = 6, 24

// The ways in which annotators ask for a diagram.
const (
	diagramGlyph pgn.Glyph = 201
	diagramSign            = "[#]"
)

// A score is a game as a book has it: the main line in bold, with notes and diagrams between.
type score struct {
	Players, Occasion, Ending string
	Passages                  []passage

	bottom engine.Color
	// waiting holds the diagrams that will follow the passage in hand.
	waiting []passage
}

func (*score) template() string { return "score" }

// A passage is a diagram with its caption, or else runs of text. Its Class, and theirs, is in print.css.
type passage struct {
	Class, Caption string
	Figure         *diagram.Figure
	Runs           []run
}

type run struct{ Class, Text string }

// Games is annotated games, with their diagrams seen from one player's side.
func Games(bottom engine.Color, games ...*pgn.Game) Page {
	p := Page{Title: words.Count(len(games), "game"), headed: true}
	for _, g := range games {
		s := scoreOf(g, bottom)
		if p.Parts = append(p.Parts, s); len(games) == 1 {
			p.Title = s.Players
		}
	}
	return p
}

func scoreOf(g *pgn.Game, bottom engine.Color) *score {
	s := &score{bottom: bottom, Players: text.Players(pgnfile.Known(g.Tags, "White"), pgnfile.Known(g.Tags, "Black"))}
	s.Occasion = words.Join(" · ", text.GameTitle(g.Variant, g.Start), text.Occasion(g.Tags), pgnfile.Known(g.Tags, "Opening"))
	if by := pgnfile.Known(g.Tags, "Annotator"); by != "" {
		s.Occasion += " · Notes by " + by
	}
	if g.Result != pgn.Unfinished {
		s.Ending = text.Ending(g)
	}
	if g.PlayStart != nil {
		s.note(text.Placements(*g.PlayStart))
	}
	if g.Start.Variant() == nil {
		s.note(prose(g.Main.Before))
	} else {
		s.mainLine(movetree.FromPGN(g))
	}
	s.note(prose(g.Main.After))
	return s
}

func (s *score) mainLine(n *movetree.Node) {
	s.draw(n, "The start")
	s.flush()
	s.note(prose(n.Comment))
	for drawn, broken := 0, true; len(n.Children) > 0; {
		if n = n.Children[0]; broken {
			s.begin("main")
		}
		s.write("", written(n, broken))
		before, comment := len(s.Passages), prose(n.Before.Join(n.Comment))
		remarkable := comment != "" || len(n.Glyphs) > 0 || len(n.Alternatives()) > 0
		if asksForDiagram(n) || remarkable && n.Ply-drawn >= nearest || n.Ply-drawn >= furthest && n.End().Ply-n.Ply >= nearest || len(n.Children) == 0 {
			s.draw(n, "After "+written(n, true))
			drawn = n.Ply
		}
		s.flush()
		s.note(comment)
		for _, other := range n.Alternatives() {
			s.begin("variation")
			s.variation(other)
			s.write("", prose(other.After))
			s.flush()
		}
		broken = len(s.Passages) > before
	}
}

// variation writes the line that a move begins, with its own variations in brackets.
func (s *score) variation(n *movetree.Node) {
	s.write("", prose(n.Before))
	for broken := true; ; n = n.Children[0] {
		s.write("move", written(n, broken))
		s.write("", prose(n.Comment))
		if asksForDiagram(n) {
			s.draw(n, "Analysis, after "+written(n, true))
		}
		for _, other := range n.Alternatives() {
			s.write("", "(")
			s.variation(other)
			s.write("", ")")
			s.write("", prose(other.After))
		}
		if broken = prose(n.Comment) != "" || len(n.Alternatives()) > 0; len(n.Children) == 0 {
			return
		}
	}
}

func (s *score) begin(class string) { s.Passages = append(s.Passages, passage{Class: class}) }

// write adds to the passage in hand, with a space unless that would be just inside a bracket.
func (s *score) write(class, text string) {
	runs := &s.Passages[len(s.Passages)-1].Runs
	if last := len(*runs) - 1; text != "" {
		if last >= 0 && (*runs)[last].Text != "(" && text != ")" {
			*runs = append(*runs, run{Text: " "})
		}
		*runs = append(*runs, run{class, text})
	}
}

func (s *score) note(text string) {
	if text != "" {
		s.begin("comment")
		s.write("", text)
	}
}

func (s *score) flush() { s.Passages, s.waiting = append(s.Passages, s.waiting...), nil }

// draw has the annotator's usual colour as black, and the others as grey.
func (s *score) draw(n *movetree.Node, caption string) {
	f := diagram.Of(n.Position)
	f.Bottom = s.bottom
	for _, shape := range n.Shapes() {
		switch {
		case max(shape.From.File(), shape.To.File()) >= f.Files:
		case !shape.IsArrow():
			f.Rings = append(f.Rings, shape.From)
		case shape.Ink == movetree.Inks[0]:
			f.Moves = append(f.Moves, shape.Path)
		default:
			f.Attacks = append(f.Attacks, shape.Path)
		}
	}
	s.waiting = append(s.waiting, passage{Figure: &f, Caption: caption})
}

func asksForDiagram(n *movetree.Node) bool {
	return len(n.Shapes()) > 0 || slices.Contains(n.Glyphs, diagramGlyph) || strings.Contains(string(n.Comment), diagramSign)
}

func prose(c pgn.Comment) string {
	return pgn.Comment(strings.ReplaceAll(string(c), diagramSign, "")).Prose()
}

// written is a move with its glyphs, and with its number if it is White's or comes after a break.
func written(n *movetree.Node, broken bool) string {
	move := n.SAN()
	for _, glyph := range slices.Sorted(slices.Values(n.Glyphs)) {
		if glyph >= pgn.Good && glyph <= pgn.Dubious {
			move += glyph.String()
		} else if glyph != diagramGlyph {
			move += " " + glyph.String()
		}
	}
	if before := n.Parent.Position; broken || before.Turn() == engine.White {
		return movetree.Number(before) + " " + move
	}
	return move
}

package page

import (
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/diagram"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/variants"
)

// A Poster is a start on a sheet of its own, to be read across a room.
type Poster struct {
	// Heading may name the round, and Note is small print.
	Heading, Note string
	Start         variants.Start
}

func (Poster) template() string { return "poster" }

// Posters is a page of nothing else.
func Posters(title string, posters ...Poster) Page {
	p := Page{Title: title, headed: true}
	for i, poster := range posters {
		if i > 0 {
			p.Parts = append(p.Parts, NewSheet{})
		}
		p.Parts = append(p.Parts, poster)
	}
	return p
}

// Figure is the start.
func (p Poster) Figure() diagram.Figure {
	f := diagram.Of(engine.NewPosition(p.Start))
	f.Turn = nil
	return f
}

// Castlings are White's, and then Black's if its rank differs.
func (p Poster) Castlings() (all []Strip) {
	card := lessons.NewCard(p.Start)
	for _, army := range card.Armies {
		for _, c := range army.Castlings {
			shown := Strip{Name: c.Name, Text: words.Sentence(c.Note)}
			if c.Possible() {
				shown = stripOf(p.Start.Variant, c.Castling, text.Route(c.Castling))
			}
			if len(card.Armies) > 1 {
				shown.Name = army.Color.Title() + "'s " + c.Name
			}
			all = append(all, shown)
		}
	}
	return all
}

// A Strip is a castling on a home rank that holds only its king and rook, as their player sees it.
type Strip struct {
	Name, Text string
	// Stages are before and after. A castling that cannot be played has none.
	Stages []diagram.Figure
}

func stripOf(v *variants.Variant, c engine.Castling, text string) Strip {
	stage := func(king, rook engine.Square) diagram.Figure {
		pieces := map[engine.Square]engine.Piece{king: engine.PieceOf(c.Color, engine.King), rook: engine.PieceOf(c.Color, engine.Rook)}
		return diagram.Figure{Files: v.Files(), Pieces: pieces, Bottom: c.Color, Strip: true}
	}
	before := stage(c.King.From, c.Rook.From)
	before.Castlings = []engine.Castling{{Color: c.Color, King: c.King, Rook: c.Rook}}
	return Strip{c.Name, text, []diagram.Figure{before, stage(c.King.To, c.Rook.To)}}
}

// cardOf puts White's part of a start's card into a few lines.
func cardOf(start variants.Start) string {
	army := lessons.NewCard(start).Armies[0]
	lines := []string{text.StartTitle(start)}
	for _, c := range army.Castlings {
		if c.Possible() {
			c.Note = text.Route(c.Castling) + " " + words.Sentence(c.Note)
		}
		lines = append(lines, c.Name+": "+c.Note)
	}
	return strings.Join(append(lines, army.PawnNote()), "\n")
}

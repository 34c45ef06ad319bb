package text

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons"
)

// Castling draws one castling on the board and explains it.
func Castling(p engine.Position, g lessons.Guide) string {
	heading := CastlingHeading(g) + "\n\n"
	if g.King.To == engine.NoSquare {
		return heading + CastlingWords(g)
	}
	marks := map[engine.Square]string{g.King.From: "[]", g.Rook.From: "[]"}
	for _, fault := range g.Faults {
		for _, s := range append([]engine.Square{fault.Square}, fault.By...) {
			marks[s] = "!!"
		}
	}
	files := p.Variant().Files()
	return heading + MarkedBoard(p, marks) + pathRow("king", 'K', g.King, files) + pathRow("rook", 'R', g.Rook, files) +
		"\n" + CastlingWords(g)
}

// CastlingHeading names a castling and says whether it is legal.
func CastlingHeading(g lessons.Guide) string {
	state := "legal"
	switch {
	case g.ForGood:
		state = "not possible"
	case !g.Legal():
		state = "not now"
	}
	return fmt.Sprintf("%s, %s: %s", g.Color.Title(), g.Name, state)
}

// CastlingWords explains a castling without a drawing.
func CastlingWords(g lessons.Guide) string {
	var lines []string
	if g.King.To != engine.NoSquare {
		lines = append(lines, strings.TrimSpace(Route(g.Castling)+" "+g.Shape))
	}
	lines = append(lines, g.Landing)
	for _, check := range g.Checks {
		lines = append(lines, fmt.Sprintf("  %-4s %s", [...]string{"yes", "NO", "-"}[check.State], check.Text))
	}
	return strings.Join(append(lines, g.Verdict), "\n") + "\n"
}

// Route says where the king and rook of a castling go.
func Route(c engine.Castling) string { return words.Sentence(routeClause(c)) }

func routeClause(c engine.Castling) string {
	goes := func(path engine.Path) string {
		if path.From == path.To {
			return "stays on " + path.To.String()
		}
		return path.From.String() + " to " + path.To.String()
	}
	return "king " + goes(c.King) + ", rook " + goes(c.Rook)
}

// pathRow draws a piece's way along the home rank, under the board.
func pathRow(label string, letter rune, path engine.Path, files int) string {
	arrow := " > "
	if path.To < path.From {
		arrow = " < "
	}
	return row(label, files, func(file int) string {
		switch square := engine.SquareAt(file, path.From.Rank()); {
		case square == path.To:
			return "(" + string(letter) + ")"
		case square == path.From || slices.Contains(path.Squares(), square):
			return arrow
		}
		return ""
	})
}

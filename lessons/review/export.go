package review

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/computer"
)

// Annotated returns a copy of the reviewed game with an [%eval] after each judged move, a glyph, a
// comment and variations on each error, and the castling story. The game's own notes stay, and
// annotating the result again adds nothing twice.
func (r *Review) Annotated(g *pgn.Game) *pgn.Game {
	out := *g
	out.Tags, out.Main.Plies = slices.Clone(g.Tags), slices.Clone(g.Main.Plies)
	forget(&out)
	if !strings.Contains(out.Tags.Get("Annotator"), r.Analyst) {
		out.Tags.Set("Annotator", strings.TrimPrefix(out.Tags.Get("Annotator")+", "+r.Analyst, ", "))
	}
	for c := range engine.Color(2) {
		if accuracy, ok := r.Accuracy(c); ok && r.Judged() == len(r.Moves) {
			out.Tags.Set(c.Title()+"Accuracy", fmt.Sprintf("%.0f", accuracy))
		}
	}
	for i, m := range r.Moves {
		ply := &out.Main.Plies[i]
		// A checkmate has no score that other programs agree on.
		if score, known := r.Score(i + 1); known && score.String() != "#0" {
			ply.Comment = ply.Comment.WithCommand("eval", evalOf(score))
		}
		if m.Verdict != OK {
			r.annotateError(&out.Main, i)
		}
	}
	for _, e := range r.Story() {
		if ply := r.MoveOf(e); r.Moves[ply].Verdict == OK || e.Kind != Missed && e.Kind != Overlooked {
			addProse(&out.Main.Plies[ply], e.Text)
		}
	}
	return &out
}

func evalOf(score computer.Score) string {
	if _, isMate := score.Mate(); isMate {
		return score.String()
	}
	return strconv.FormatFloat(float64(score)/100, 'f', 2, 64)
}

// annotateError puts the better line beside the move and, if the game went another way, the
// refutation beside the next.
func (r *Review) annotateError(main *pgn.Line, i int) {
	m, ply := r.Moves[i], &main.Plies[i]
	judges := func(g pgn.Glyph) bool { return g >= pgn.Good && g <= pgn.Dubious }
	if !slices.ContainsFunc(ply.Glyphs, judges) {
		ply.Glyphs = append([]pgn.Glyph{verdicts[m.Verdict].glyph}, ply.Glyphs...)
	}
	addProse(ply, m.Comment())
	addVariation(ply, m.Best)
	switch {
	case i+1 < len(main.Plies):
		addVariation(&main.Plies[i+1], m.Reply)
	case len(m.Reply) > 0: // there is no next move to hang it on
		ply.Variations = withLine(ply.Variations, append([]engine.Move{m.Played}, m.Reply...))
	}
}

func addProse(ply *pgn.Ply, text string) {
	if !strings.Contains(string(ply.Comment), text) {
		ply.Comment = ply.Comment.Join(pgn.Comment(text))
	}
}

func addVariation(ply *pgn.Ply, moves []engine.Move) {
	if len(moves) > 0 && moves[0] != ply.Move {
		ply.Variations = withLine(ply.Variations, moves)
	}
}

func withLine(lines []pgn.Line, moves []engine.Move) []pgn.Line {
	var line pgn.Line
	for _, m := range moves {
		line.Plies = append(line.Plies, pgn.Ply{Move: m})
	}
	same := func(other pgn.Line) bool {
		return slices.EqualFunc(other.Plies, moves, func(ply pgn.Ply, m engine.Move) bool { return ply.Move == m })
	}
	if slices.ContainsFunc(lines, same) {
		return lines
	}
	return append(slices.Clip(lines), line)
}

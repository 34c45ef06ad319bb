package replay

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/variants"
)

// Players names both sides.
func Players(white, black string) string {
	return cmp.Or(white, engine.White.Title()) + " v " + cmp.Or(black, engine.Black.Title())
}

// Title names a game's variant and, unless it stopped during Play&Start, its start.
func Title(v *variants.Variant, start engine.Position) string {
	if start.Variant() == nil {
		return v.Title()
	}
	return text.Title(start)
}

// Occasion says where and when a game was played, as far as that is known.
func Occasion(tags pgn.Tags) string {
	parts := []string{Known(tags, "Event"), Known(tags, "Site"), "", Known(tags, "Date")}
	if round := Known(tags, "Round"); round != "" {
		parts[2] = "Round " + round
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

// Ending says how a game ended and, if that is recorded or plain from the board, why.
func Ending(g *pgn.Game) string {
	saved, _ := store.SavedGameOf(g) // only the clocks can be wrong
	outcome := saved.Record.Outcome
	if !outcome.Over() {
		return "Unfinished"
	}
	saved.Record.Outcome = game.Outcome{}
	if played, err := game.Restore(saved.Record); err == nil && played.Outcome().Result == outcome.Result {
		outcome = played.Outcome()
	}
	return fmt.Sprintf("%s (%s)", outcome, outcome.Result)
}

// Remarks returns what there is to say about the position on the board: its comment, an engine's
// score and, at the start, how the players built it.
func (c *Cursor) Remarks() string {
	comment := c.Comment()
	remarks := comment.Prose()
	if score, _, _ := strings.Cut(comment.Command("eval"), ","); score != "" {
		remarks += " (Engine: " + score + ")"
	}
	if c.shown == 0 && c.game.PlayStart != nil {
		remarks = placements(c.game) + " " + remarks
	}
	return strings.TrimSpace(remarks)
}

func placements(g *pgn.Game) string {
	var turns []string
	for turn, file := range g.PlayStart.Files() {
		turns = append(turns, fmt.Sprintf("%s %c", engine.KindOf(g.PlayStart.Order()[turn]), 'a'+file))
	}
	if !g.PlayStart.Done() {
		turns = append(turns, "unfinished")
	}
	return "Play&Start: " + strings.Join(turns, ", ") + "."
}

// Marks writes a ply's glyphs as they follow its move: "!? +=".
func Marks(ply *pgn.Ply) string {
	var marks strings.Builder
	for _, glyph := range ply.Glyphs {
		if glyph > pgn.Dubious || marks.Len() > 0 {
			marks.WriteByte(' ')
		}
		if glyph > 0 {
			marks.WriteString(glyph.String())
		}
	}
	return marks.String()
}

// Preview writes the first moves of a line from a position.
func Preview(p engine.Position, line *pgn.Line) string {
	const most = 6
	beginning := pgn.Line{Plies: line.Plies[:min(most, len(line.Plies))]}
	return text.Line(p, beginning.Moves())
}

// GoTo shows the move that a number such as "12" or "12..." names, and reports whether the text was one.
func (c *Cursor) GoTo(typed string) bool {
	match := regexp.MustCompile(`^([1-9]\d{0,6}|0) ?(\.*|…)$`).FindStringSubmatch(typed)
	if match == nil || c.game.Start.Variant() == nil {
		return false
	}
	number, _ := strconv.Atoi(match[1])
	plies := 2*(number-c.game.Start.MoveNumber()) + 1 - int(c.game.Start.Turn())
	if len(match[2]) > 1 {
		plies++
	}
	c.Show(plies)
	return true
}

// Matches reports whether a text in lower case holds every word of a query.
func Matches(query, text string) bool {
	for word := range strings.FieldsSeq(strings.ToLower(query)) {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}

// Export returns a game in export form.
func Export(g *pgn.Game) (string, error) {
	var out strings.Builder
	err := pgn.Write(&out, g)
	return out.String(), err
}

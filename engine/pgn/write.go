package pgn

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/backrank/backrank/engine"
)

// lineWidth is the most characters that the standard allows on a line of moves.
const lineWidth = 79

// Write writes a game in export form, with a blank line after it, so that games can follow one another.
// It writes nothing of a game that has an illegal move.
//
// The seven standard tags come first, then those that set up the board, then the rest by name.
func Write(w io.Writer, g *Game) error {
	result := cmp.Or(g.Result, Unfinished)
	switch {
	case g.Variant == nil:
		return errors.New("the game has no variant")
	case g.Start.Variant() != g.Variant && (g.Start.Variant() != nil || g.PlayStart == nil || len(g.Main.Plies) > 0):
		return fmt.Errorf("the game has no start in %s", g.Variant)
	case !isResult(result):
		return fmt.Errorf("%q is not a result", result)
	}
	var out writer
	for _, tag := range exportTags(g, result) {
		if err := out.tag(tag); err != nil {
			return err
		}
	}
	out.text = append(out.text, '\n')
	if err := out.line(g.Start, &g.Main); err != nil {
		return err
	}
	out.comment(g.Main.After)
	// Other readers would take an arbiter's result for a move or a glyph, so only the tag holds it.
	if !slices.Contains(standardResults, result) {
		result = Unfinished
	}
	out.word(result)
	out.flush()
	_, err := w.Write(append(out.text, "\n\n"...))
	return err
}

func exportTags(g *Game, result string) Tags {
	given := func(name, unknown string) Tag { return Tag{name, cmp.Or(oneLine(g.Tags.Get(name)), unknown)} }
	tags := Tags{
		given("Event", "?"), given("Site", "?"), given("Date", "????.??.??"), given("Round", "?"),
		given("White", "?"), given("Black", "?"), {"Result", result},
	}
	common, own := variantTags(g.Variant)
	tags.Set("Variant", common)
	tags.Set("BackrankVariant", own)
	if g.Start.Variant() != nil && (common != "" || g.Start != engine.NewPosition(g.Variant.Default())) {
		tags = append(tags, Tag{"SetUp", "1"}, Tag{"FEN", g.Start.XFEN()})
	}
	if g.PlayStart != nil {
		var files []string
		for _, file := range g.PlayStart.Files() {
			files = append(files, string(rune('a'+file)))
		}
		tags = append(tags, Tag{"Placements", strings.Join(files, ",")})
	}
	rest := slices.DeleteFunc(slices.Clone(g.Tags), func(t Tag) bool { return slices.Contains(leadingTags, wellKnown(t.Name)) })
	slices.SortStableFunc(rest, func(a, b Tag) int { return strings.Compare(a.Name, b.Name) })
	return append(tags, rest...)
}

// A writer fills lines with words. It holds the last word back, since a bracket may yet be glued to it.
type writer struct {
	text, held []byte
	column     int
	// glued is set when the next word continues the held one.
	glued bool
}

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func (w *writer) tag(t Tag) error {
	if t.Name == "" || slices.ContainsFunc([]byte(t.Name), func(c byte) bool { return !isNameByte(c) }) {
		return fmt.Errorf("%q cannot be the name of a tag", t.Name)
	}
	w.text = append(w.text, "["+t.Name+` "`+escaper.Replace(oneLine(t.Value))+"\"]\n"...)
	return nil
}

func (w *writer) line(p engine.Position, line *Line) error {
	w.comment(line.Before)
	interrupted := true
	for i := range line.Plies {
		ply := &line.Plies[i]
		if pass := ply.Move == engine.NullMove; pass && p.InCheck() || !pass && !p.IsLegal(ply.Move) {
			return fmt.Errorf("the move %s %s is not legal", moveNumber(&p), ply.Move)
		}
		if interrupted || p.Turn() == engine.White {
			w.word(moveNumber(&p))
			w.glue(" ")
		}
		w.word(p.SAN(ply.Move))
		for _, glyph := range ply.Glyphs {
			w.word(glyph.numeric())
		}
		interrupted = w.comment(ply.Comment) || len(ply.Variations) > 0
		for j := range ply.Variations {
			if err := w.variation(p, &ply.Variations[j]); err != nil {
				return err
			}
		}
		p = p.Play(ply.Move)
	}
	return nil
}

func (w *writer) variation(p engine.Position, line *Line) error {
	if len(line.Plies) == 0 {
		w.comment(line.Before.Join(line.After))
		return nil
	}
	w.word("(")
	w.glued = true
	if err := w.line(p, line); err != nil {
		return err
	}
	w.held = append(w.held, ')')
	w.comment(line.After)
	return nil
}

// comment reports whether there was anything to write.
func (w *writer) comment(c Comment) bool {
	text := strings.ReplaceAll(oneLine(string(c)), "}", ")")
	if text == "" {
		return false
	}
	inCommand := false
	for word := range strings.SplitSeq("{"+text+"}", " ") {
		// Other readers take a line that begins with [ for a tag and with % for an escape, and
		// miss a command that is split over two lines.
		if inCommand || word[0] == '[' || word[0] == '%' {
			w.glue(" ")
		}
		w.word(word)
		inCommand = (inCommand || strings.Contains(word, "[%")) && !strings.Contains(word, "]")
	}
	return true
}

func (w *writer) glue(separator string) {
	w.held, w.glued = append(w.held, separator...), true
}

func (w *writer) word(word string) {
	if !w.glued {
		w.flush()
	}
	w.held, w.glued = append(w.held, word...), false
}

func (w *writer) flush() {
	width := utf8.RuneCount(w.held)
	switch {
	case width == 0 || w.column == 0:
	case w.column+1+width > lineWidth:
		w.text, w.column = append(w.text, '\n'), 0
	default:
		w.text, w.column = append(w.text, ' '), w.column+1
	}
	w.text, w.column, w.held = append(w.text, w.held...), w.column+width, w.held[:0]
}

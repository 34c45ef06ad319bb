package tactic

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// Variant is the one that the tactics were mined in.
var Variant = variants.Chess960

// Shipped is the file of tactics that the program deals, for [ParseFinds].
//
//go:embed tactics.tsv
var Shipped string

// A Theme is the way in which castling decides a tactic.
type Theme string

// The themes.
const (
	Mate    Theme = "mate"    // castling mates, or is part of the only mate
	Win     Theme = "win"     // castling wins material
	Defence Theme = "defence" // castling is the only defence
	Prevent Theme = "prevent" // the win is to stop the opponent's castling
	Trap    Theme = "trap"    // castling is legal, and loses
)

// Themes lists the themes.
var Themes = []Theme{Mate, Win, Defence, Prevent, Trap}

// A Find is a tactic as the miner writes it: moves and a score, from which the words are made.
type Find struct {
	Theme Theme
	// Before and Last lead to the puzzle's position.
	Before engine.Position
	Last   engine.Move
	// Solution holds both sides' moves, and ends with the solver's. Sequel carries on until its
	// gain is on the board.
	Solution, Sequel []engine.Move
	// Contrast is the line that fails. In a Trap it begins with the castling, in Prevent it lets the
	// opponent castle, and in a Defence it is the next best try.
	Contrast []engine.Move
	// Margin is the least by which a solver's move beat the next best, in hundredths of a pawn.
	Margin int
}

// Position is the one that the solver is shown.
func (f Find) Position() engine.Position { return f.Before.Play(f.Last) }

// String writes the find as one line of fields between tabs.
func (f Find) String() string {
	fields := []string{string(f.Theme), f.Before.FEN(), f.Last.String()}
	for _, line := range [][]engine.Move{f.Solution, f.Sequel, f.Contrast} {
		fields = append(fields, strings.Join(words.Names(line), " "))
	}
	return strings.Join(append(fields, strconv.Itoa(f.Margin)), "\t")
}

// ParseFinds reads the lines that [Find.String] writes. It skips those that begin with '#'.
func ParseFinds(text string) ([]Find, error) {
	var finds []Find
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		find, err := parseFind(strings.Split(line, "\t"))
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		finds = append(finds, find)
	}
	return finds, nil
}

func parseFind(fields []string) (f Find, err error) {
	if f.Theme = Theme(fields[0]); len(fields) != 7 || !slices.Contains(Themes, f.Theme) {
		return f, fmt.Errorf("want a theme and six more fields, not %q and %d", f.Theme, len(fields)-1)
	}
	if f.Before, err = engine.ParseFEN(Variant, fields[1]); err != nil {
		return f, err
	}
	if f.Last, err = f.Before.ParseMove(fields[2]); err != nil {
		return f, err
	}
	if f.Solution, err = parseLine(f.Position(), fields[3]); err != nil {
		return f, err
	}
	if f.Sequel, err = parseLine(explain.After(f.Position(), f.Solution), fields[4]); err != nil {
		return f, err
	}
	if f.Contrast, err = parseLine(f.Position(), fields[5]); err != nil {
		return f, err
	}
	f.Margin, err = strconv.Atoi(fields[6])
	return f, err
}

func parseLine(p engine.Position, text string) ([]engine.Move, error) {
	var line []engine.Move
	for word := range strings.FieldsSeq(text) {
		m, err := p.ParseMove(word)
		if err != nil {
			return nil, err
		}
		p, line = p.Play(m), append(line, m)
	}
	return line, nil
}

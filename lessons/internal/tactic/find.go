package tactic

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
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
	// Solution holds both sides' moves, and ends with the solver's.
	Solution []engine.Move
	// Contrast is a move that fails, and the answer to it. In a Trap it is the castling, in Prevent it lets the
	// opponent castle, and in a Defence it is the next best try.
	Contrast []engine.Move
	// Point is what the solution gains, Refutation what the answer in the Contrast does, and Threat what the
	// opponent would do after a pass.
	Point, Refutation, Threat Claim
	// OthersFail is set if every other first move leaves the solver clearly worse.
	OthersFail bool
	// Margin is the least by which a solver's move beat the next best, in hundredths of a pawn.
	Margin int
}

// Position is the one that the solver is shown.
func (f Find) Position() engine.Position { return f.Before.Play(f.Last) }

// String writes the find as one line of fields between tabs.
func (f Find) String() string {
	return strings.Join([]string{
		string(f.Theme), f.Before.FEN(), f.Last.String(), WriteLine(f.Solution), WriteLine(f.Contrast), strconv.Itoa(f.Margin),
		f.Point.String(), f.Refutation.String(), f.Threat.String(), strconv.FormatBool(f.OthersFail),
	}, "\t")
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
	if f.Theme = Theme(fields[0]); len(fields) != 10 || !slices.Contains(Themes, f.Theme) {
		return f, fmt.Errorf("want a theme and nine more fields, not %q and %d", f.Theme, len(fields)-1)
	}
	if f.Before, err = engine.ParseFEN(Variant, fields[1]); err != nil {
		return f, err
	}
	if f.Last, err = f.Before.ParseMove(fields[2]); err != nil {
		return f, err
	}
	p := f.Position()
	var problems [7]error
	f.Solution, problems[0] = ParseLine(p, fields[3])
	f.Contrast, problems[1] = ParseLine(p, fields[4])
	f.Margin, problems[2] = strconv.Atoi(fields[5])
	f.Point, problems[3] = ParseClaim(p, fields[6])
	f.Refutation, problems[4] = ParseClaim(explain.After(p, f.Contrast[:min(len(f.Contrast), 1)]), fields[7])
	f.Threat, problems[5] = ParseClaim(p.Play(engine.NullMove), fields[8])
	f.OthersFail, problems[6] = strconv.ParseBool(fields[9])
	return f, errors.Join(problems[:]...)
}

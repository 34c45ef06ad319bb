package combination

import (
	_ "embed"
	"errors"
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/internal/tactic"
)

// Shipped is the file of combinations that the program deals, for [List].
//
//go:embed combinations.tsv
var Shipped string

// Heading is a file's first line.
const Heading = "# Written by lessons/internal/mine: game, rating, themes, position before, last move, solution, point."

// An Entry is as much of a combination as it takes to choose one, and is quick to read.
type Entry struct {
	// Game seeds the game that it comes from.
	Game   int
	Rating int
	Themes []explain.Theme

	moves string
}

// A Combination is a position in which one move wins at every turn.
type Combination struct {
	Entry
	// Before and Last lead to the puzzle's position.
	Before engine.Position
	Last   engine.Move
	// Solution holds both sides' moves, and ends with the solver's. The Point carries on until the gain is on the board.
	Solution []engine.Move
	Point    tactic.Claim
}

// ID names the combination by its position, and never changes.
func (e Entry) ID() string {
	hash := fnv.New64a()
	fmt.Fprint(hash, strings.SplitN(e.moves, "\t", 3)[:2])
	return fmt.Sprintf("combination-%010x", hash.Sum64()%(1<<40))
}

// Position is the one that the solver is shown.
func (c Combination) Position() engine.Position { return c.Before.Play(c.Last) }

// String writes the combination as one line of fields between tabs.
func (c Combination) String() string {
	return strings.Join([]string{
		strconv.Itoa(c.Game), strconv.Itoa(c.Rating), strings.Join(words.Names(c.Themes), " "),
		c.Before.FEN(), c.Last.String(), tactic.WriteLine(c.Solution), c.Point.String(),
	}, "\t")
}

// List reads the lines that [Combination.String] writes. It skips those that begin with '#'.
func List(text string) (entries []Entry, err error) {
	for i, line := range strings.Split(text, "\n") {
		if line == "" || line[0] == '#' {
			continue
		}
		fields := strings.SplitN(line, "\t", 4)
		if strings.Count(line, "\t") != 6 {
			return nil, fmt.Errorf("line %d: want seven fields", i+1)
		}
		game, badGame := strconv.Atoi(fields[0])
		rating, badRating := strconv.Atoi(fields[1])
		if err := errors.Join(badGame, badRating); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		entry := Entry{Game: game, Rating: rating, moves: fields[3]}
		for name := range strings.FieldsSeq(fields[2]) {
			entry.Themes = append(entry.Themes, explain.Theme(name))
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// Open reads the rest of an entry.
func (e Entry) Open() (c Combination, err error) {
	fields := strings.Split(e.moves, "\t")
	if c.Before, err = engine.ParseFEN(tactic.Variant, fields[0]); err != nil {
		return c, err
	}
	if c.Last, err = c.Before.ParseMove(fields[1]); err != nil {
		return c, err
	}
	if c.Solution, err = tactic.ParseLine(c.Position(), fields[2]); err != nil {
		return c, err
	}
	c.Entry = e
	c.Point, err = tactic.ParseClaim(c.Position(), fields[3])
	return c, err
}

// IsOneMove reports whether the solver has only one move to find.
func (e Entry) IsOneMove() bool { return !strings.Contains(strings.Split(e.moves, "\t")[2], " ") }

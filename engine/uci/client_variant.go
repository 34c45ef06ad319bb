package uci

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// A dialect is how one engine must be told about one variant.
type dialect struct {
	chess960 bool
	// adjusts is set for an engine that knows the Bishop Adjustment.
	adjusts bool
}

func (c *Client) newGame(ctx context.Context, v *variants.Variant) error {
	if c.fault != nil {
		return c.fault
	}
	name, spoken := v.Name(), dialect{chess960: c.Offers("UCI_Chess960")}
	_, _, fixedLanding := v.FixedLanding(variants.Low)
	switch {
	case slices.Contains(c.options["uci_variant"], name):
		spoken.adjusts = true
	case castlesLike(v, variants.Classical), castlesLike(v, variants.Chess960) && spoken.chess960:
		name = "chess"
	case v.Files() > variants.Classical.Files() && fixedLanding && spoken.chess960 &&
		c.Offers("VariantPath") && slices.Contains(c.options["uci_variant"], "capablanca"):
		path, err := writeFairyRules(v)
		if err != nil {
			return fmt.Errorf("%s could not be given the rules: %w", c.name, err)
		}
		defer os.Remove(path)
		c.set("VariantPath", path)
	default:
		return fmt.Errorf("%s %w %s", c.name, ErrUnsupported, v.Title())
	}
	c.variant = nil
	c.set("UCI_Chess960", strconv.FormatBool(spoken.chess960))
	c.set("UCI_Variant", name)
	c.send("ucinewgame")
	c.send("isready")
	if err := c.await(ctx, "readyok", patienceToGetReady*c.patience, func([]string) {}); err != nil {
		return err
	}
	c.variant, c.dialect = v, spoken
	return nil
}

// castlesLike reports whether every castling of a variant is one of the model's too. On one width
// of board, that makes each of its games a game of the model.
func castlesLike(v, model *variants.Variant) bool {
	if v.Files() != model.Files() {
		return false
	}
	for king := range v.Files() {
		for rook := range v.Files() {
			if king == rook || !v.CanHoldRight(king, rook) {
				continue
			}
			kingTo, rookTo, ok := v.Landing(king, rook)
			modelKingTo, modelRookTo, _ := model.Landing(king, rook)
			if !ok || !model.CanHoldRight(king, rook) || kingTo != modelKingTo || rookTo != modelRookTo {
				return false
			}
		}
	}
	return true
}

// writeFairyRules describes a ten-file variant to Fairy-Stockfish, in a temporary file.
func writeFairyRules(v *variants.Variant) (path string, err error) {
	file, err := os.CreateTemp("", "backrank-*.ini")
	if err != nil {
		return "", err
	}
	defer file.Close()
	low, _, _ := v.FixedLanding(variants.Low)
	high, _, _ := v.FixedLanding(variants.High)
	_, err = fmt.Fprintf(file, "[%s:capablanca]\nchess960 = true\ncastlingQueensideFile = %c\ncastlingKingsideFile = %c\n",
		v.Name(), 'a'+low, 'a'+high)
	if err != nil {
		os.Remove(file.Name())
	}
	return file.Name(), err
}

// knows reports whether the engine could read or play a move.
func (d dialect) knows(m engine.Move) bool {
	return m != engine.NullMove && (d.adjusts || !m.IsAdjustment())
}

// position writes the command that sets up a game. It starts after the last move that the engine
// would not understand.
func (d dialect) position(start engine.Position, moves []engine.Move) string {
	p, skipped := start, 0
	for i, m := range moves {
		if p = p.Play(m); !d.knows(m) {
			start, skipped = p, i+1
		}
	}
	fields := strings.Fields(start.XFEN())
	if d.chess960 {
		fields = strings.Fields(start.FEN())
	}
	if !d.adjusts {
		fields = fields[:6]
	}
	command := "position fen " + strings.Join(fields, " ")
	if skipped < len(moves) {
		command += " moves " + spellLine(start, moves[skipped:], d.chess960)
	}
	return command
}

package cli

import (
	"github.com/spf13/cobra"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/variants"
)

func showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "show",
		Short:   "Print a position: the board, its state and its legal moves",
		Example: `  backrank show --number 294 --moves "c4 e6"`,
		GroupID: printed,
	}
	flags, asJSON := addPositionFlags(cmd), jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		g, err := flags.game()
		switch {
		case err != nil:
			return err
		case *asJSON:
			return printJSON(cmd, positionJSONOf(g))
		}
		host, err := newHost(cmd)
		if err != nil {
			return err
		}
		return printText(cmd, host.Letters().Show(text.State(g)))
	}
	return cmd
}

type positionJSON struct {
	Variant  string         `json:"variant"`
	FEN      string         `json:"fen"`
	XFEN     string         `json:"xfen"`
	Turn     string         `json:"turn"`
	Check    bool           `json:"check"`
	Outcome  *outcomeJSON   `json:"outcome"`
	Claims   []game.Reason  `json:"claims"`
	Moves    []moveJSON     `json:"moves"`
	Castling []castlingJSON `json:"castling"`
}

type outcomeJSON struct {
	Result game.Result `json:"result"`
	Reason game.Reason `json:"reason"`
}

type moveJSON struct {
	UCI string `json:"uci"`
	SAN string `json:"san"`
}

type castlingJSON struct {
	Side   string      `json:"side"`
	SAN    string      `json:"san"`
	Legal  bool        `json:"legal"`
	King   *pathJSON   `json:"king"`
	Rook   *pathJSON   `json:"rook"`
	Faults []faultJSON `json:"faults"`
}

type pathJSON struct {
	From string `json:"from"`
	To   string `json:"to"`
}

type faultJSON struct {
	Rule   engine.Rule `json:"rule"`
	Square *string     `json:"square"`
	Text   string      `json:"text"`
}

func positionJSONOf(g *game.Game) positionJSON {
	p := g.Position()
	out := positionJSON{
		Variant: p.Variant().Name(), FEN: p.FEN(), XFEN: p.XFEN(), Turn: p.Turn().String(), Check: p.InCheck(),
		Claims: append([]game.Reason{}, g.Claims()...), Moves: []moveJSON{},
	}
	if outcome := g.Outcome(); outcome.Over() {
		out.Outcome = &outcomeJSON{outcome.Result, outcome.Reason}
	}
	for _, m := range p.Moves() {
		out.Moves = append(out.Moves, moveJSON{m.String(), p.SAN(m)})
	}
	for _, side := range []variants.Side{variants.Low, variants.High} {
		out.Castling = append(out.Castling, castlingJSONOf(p.Castling(p.Turn(), side)))
	}
	return out
}

func castlingJSONOf(c engine.Castling) castlingJSON {
	out := castlingJSON{Side: c.Side.String(), SAN: c.Name, Legal: c.Legal(), Faults: []faultJSON{}}
	if c.King.To != engine.NoSquare {
		out.King = &pathJSON{c.King.From.String(), c.King.To.String()}
		out.Rook = &pathJSON{c.Rook.From.String(), c.Rook.To.String()}
	}
	for _, fault := range c.Faults {
		entry := faultJSON{Rule: fault.Rule, Text: fault.Text}
		if fault.Square != engine.NoSquare {
			entry.Square = new(fault.Square.String())
		}
		out.Faults = append(out.Faults, entry)
	}
	return out
}

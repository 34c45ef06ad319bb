package play

import (
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/variants"
)

// PlannedCastlings gives, by side, where a player's king and rooks will land in a start that is
// still being built. It is nil until all three stand. The castlings have no faults to judge yet.
func PlannedCastlings(g *game.Game, c engine.Color) []engine.Castling {
	white, black := g.PlayStart().Ranks()
	rank := [...]string{white, black}[c]
	if strings.Count(rank, "R") < 2 {
		return nil
	}
	home := func(file int) engine.Square { return engine.SquareAt(file, c.HomeRank()) }
	king := strings.IndexByte(rank, 'K')
	var castlings []engine.Castling
	for side, rook := range []int{variants.Low: strings.IndexByte(rank, 'R'), variants.High: strings.LastIndexByte(rank, 'R')} {
		castling := engine.Castling{
			Color: c, Side: variants.Side(side), Name: g.Variant().CastlingName(variants.Side(side)),
			King: engine.Path{From: home(king), To: engine.NoSquare}, Rook: engine.Path{From: home(rook), To: engine.NoSquare},
		}
		if kingTo, rookTo, hasRoom := g.Variant().Landing(king, rook); hasRoom {
			castling.King.To, castling.Rook.To = home(kingTo), home(rookTo)
		}
		castlings = append(castlings, castling)
	}
	return castlings
}

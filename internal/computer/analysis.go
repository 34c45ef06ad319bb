package computer

import "github.com/backrank/backrank/engine"

// ForWhite turns a score for the side to move into one from White's side, as players read them.
func ForWhite(p engine.Position, score Score) Score {
	if p.Turn() == engine.Black {
		return -score
	}
	return score
}

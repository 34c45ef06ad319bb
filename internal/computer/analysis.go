package computer

import (
	"time"

	"github.com/backrank/backrank/engine"
)

// AnalysisLines is how many of the best moves are shown beside a board.
const AnalysisLines = 3

// AnalysisRounds returns the searches that are made of a position on the board. Each builds on the last, so
// that a first opinion comes at once and a position that is left there does not keep a core busy for ever.
// A player who cannot watch them has to wait for them, and gets only the short ones.
func AnalysisRounds(watched bool) []time.Duration {
	rounds := []time.Duration{100 * time.Millisecond, 400 * time.Millisecond, 1500 * time.Millisecond, 6 * time.Second}
	if watched {
		return rounds
	}
	return rounds[:2]
}

// Analyst returns the outside engine that a setting names, or else the built-in one at full strength.
func Analyst(setting string) Spec {
	if spec, err := ParseSpec(setting); err == nil && spec.Path != "" {
		return spec
	}
	return Strongest
}

// ForWhite turns a score for the side to move into one from White's side, as players read them.
func ForWhite(p engine.Position, score Score) Score {
	if p.Turn() == engine.Black {
		return -score
	}
	return score
}

package uci

import (
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
)

// A voice words the reports of one search.
type voice struct {
	*server
	position engine.Position
	chess960 bool
	// unknown is set when the position is not the GUI's, which was refused.
	unknown bool
}

func (v voice) info(r search.Report) {
	speed := int64(float64(r.Nodes) / max(r.Elapsed, time.Microsecond).Seconds())
	for i, line := range r.Lines {
		v.say("info depth %d multipv %d score %s nodes %d nps %d time %d pv %s", line.Depth, i+1,
			spellScore(line.Score), r.Nodes, speed, r.Elapsed.Milliseconds(), spellLine(v.position, line.Moves, v.chess960))
	}
}

func (v voice) conclude(r search.Report) {
	if v.unknown {
		v.say("info string error: there is no move, as the position was refused\nbestmove %s", noMove)
		return
	}
	if len(r.Lines) == 0 {
		var score search.Score
		if v.position.InCheck() {
			score = search.MateIn(0)
		}
		v.say("info depth 0 score %s\nbestmove %s", spellScore(score), noMove)
		return
	}
	v.info(r)
	answer := spell(v.position, r.Best(), v.chess960)
	if line := r.Lines[0].Moves; len(line) > 1 {
		answer += " ponder " + spell(v.position.Play(line[0]), line[1], v.chess960)
	}
	v.say("bestmove %s", answer)
}

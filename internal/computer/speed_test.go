package computer

import (
	"testing"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/test/testkit"
	"github.com/backrank/backrank/variants"
)

// BenchmarkBesideFairyStockfish has both engines search each position of one game in turn, so that
// any other load on the machine falls on them alike. It reports the nodes a second of each.
func BenchmarkBesideFairyStockfish(b *testing.B) {
	const plies, nodesEach = 60, 10_000
	peer := Spec{Path: testkit.Peer(b, "fairy-stockfish")}
	for _, v := range []*variants.Variant{variants.Chess960, variants.MCRC} {
		b.Run(v.Name(), func(b *testing.B) {
			engines := [2]Engine{mustOpen(b, Strongest, v), mustOpen(b, peer, v)}
			var nodes, seconds [2]float64
			for b.Loop() {
				r := Request{Start: engine.NewPosition(v.Default()), Limits: Limits{Nodes: nodesEach}}
				for len(r.Moves) < plies && r.Position().HasMoves() {
					var reports [2]Report
					for i, e := range engines {
						began := time.Now()
						reports[i] = mustSearch(b, e, r)
						nodes[i] += float64(reports[i].Nodes)
						seconds[i] += time.Since(began).Seconds()
					}
					r.Moves = append(r.Moves, reports[len(r.Moves)%2].Best())
				}
			}
			b.ReportMetric(nodes[0]/seconds[0], "nodes/s")
			b.ReportMetric(nodes[1]/seconds[1], "peer-nodes/s")
		})
	}
}

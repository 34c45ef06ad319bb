package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"

	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/lessons/internal/tactic"
	"github.com/backrank/backrank/variants"
)

const heading = "# Written by lessons/internal/mine: theme, position before, last move, solution, contrast, margin, point, refutation, threat, others fail."

func main() {
	path := flag.String("engine", "stockfish", "the UCI engine that confirms each tactic")
	depth := flag.Int("depth", 14, "the depth of its last search")
	margin := flag.Int("margin", 150, "how far each move must beat the next best, in hundredths of a pawn")
	first := flag.Uint64("first", 0, "the number of the first game, which seeds it")
	games := flag.Uint64("games", 30_000, "how many games to play")
	most := flag.Int("most", 80, "the most tactics to keep of one theme")
	atOnce := flag.Int("at-once", 150, "the most tactics to keep that castling at once solves")
	again := flag.Bool("recheck", false, "mine nothing, but copy those tactics on standard input that hold at this depth and margin")
	combinations := flag.Int("combinations", 0, "mine combinations in place of tactics, until the file that is named has so many")
	rated := flag.String("rate", "", "mine nothing, but print the combinations of the file that is named, rated by a fit to this `CSV`")
	flag.Parse()
	log.SetFlags(0)

	if *rated != "" {
		if err := rate(*rated, flag.Arg(0), os.Stdout); err != nil {
			log.Fatal(err)
		}
		return
	}
	own, outside := open(computer.Strongest), open(computer.Spec{Path: *path})
	defer outside.Close()
	if *again {
		if err := recheck(newAnalyst(outside, *depth).afresh(), *margin, os.Stdin, os.Stdout); err != nil {
			log.Print(err)
		}
		return
	}
	if *combinations > 0 {
		x := explain.New()
		solvers := []solver{
			{analyst: newAnalyst(own, 4)}, {newAnalyst(own, 7), x, true},
			{newAnalyst(outside, 9), x, true}, {newAnalyst(outside, *depth).afresh(), x, true},
		}
		if err := mineCombinations(flag.Arg(0), *combinations, newAnalyst(own, 4), solvers); err != nil {
			log.Print(err)
		}
		return
	}
	m := miner{
		player: newAnalyst(own, 2),
		judges: []judge{
			{newAnalyst(own, 3), newAnalyst(own, 4), pawn},
			{newAnalyst(outside, 8), newAnalyst(outside, 8), *margin - pawn/4},
			{newAnalyst(outside, 11).afresh(), newAnalyst(outside, *depth).afresh(), *margin},
		},
		most: *most, atOnce: *atOnce, kept: map[tactic.Theme]int{},
	}
	fmt.Println(heading)
	for game := *first; game < *first+*games; game++ {
		m.dig(game, os.Stdout)
		if (game+1)%1000 == 0 {
			log.Println(game+1, "games:", m.kept)
		}
	}
}

func open(spec computer.Spec) computer.Engine {
	e, err := computer.OpenWith(context.Background(), spec, variants.Chess960, computer.Settings{Hash: 4, Threads: 1})
	if err != nil {
		log.Fatal(err)
	}
	return e
}

// A miner plays games and writes down their tactics.
type miner struct {
	player analyst
	// judges sit in turn, the cheapest first.
	judges []judge
	most   int
	// atOnce is how many more may begin with the castling. Those are the commonest finds, and need no thought.
	atOnce int
	kept   map[tactic.Theme]int
}

// hearings bounds how many of one game's positions go beyond the first judge. They are much alike.
const hearings = 6

// dig plays one game, and keeps at most one tactic of each theme from it.
func (m *miner) dig(game uint64, out io.Writer) {
	heard, found := map[tactic.Theme]int{}, map[tactic.Theme]bool{}
	for moment := range selfPlay(m.player, rand.New(rand.NewPCG(game, 0)), m.atOnce > 0) {
		wanted := func(f tactic.Find) bool {
			return m.kept[f.Theme] < m.most && !found[f.Theme] && (m.atOnce > 0 || !f.Solution[0].IsCastling())
		}
		find, ok := m.judges[0].hear(moment)
		if ok {
			heard[find.Theme]++
		}
		for _, j := range m.judges[1:] {
			if ok = ok && wanted(find) && heard[find.Theme] <= hearings; ok {
				find, ok = j.hear(moment)
			}
		}
		if ok && wanted(find) {
			found[find.Theme] = true
			if m.kept[find.Theme]++; find.Solution[0].IsCastling() {
				m.atOnce--
			}
			fmt.Fprintln(out, find)
		}
	}
}

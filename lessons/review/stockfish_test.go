package review

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/test/testkit"
)

var (
	stockfishCache = flag.String("stockfish", "", "compare with Stockfish, keeping its analysis in this `folder`")
	skippedGames   = flag.Int("after", 20, "games of each corpus file to pass over: the first 20 served to choose the scale of scores and the looks")
	comparedGames  = flag.Int("games", 20, "the most games of each corpus file to compare")
)

const stockfishDepth = 15

type corpusGame struct {
	name string
	*pgn.Game
}

// humanGames returns games of 20 to 50 moves from the four corpus files of people's quick games.
func humanGames(tb testing.TB, skip, count int) []corpusGame {
	var games []corpusGame
	for _, name := range []string{"fics-wild-fr", "mainz-2009-open", "mainz-2006", "chesscom-biel-2025"} {
		file, err := os.Open(testkit.Corpus(tb, "pgn/chess960/"+name+".pgn"))
		if err != nil {
			tb.Fatal(err)
		}
		defer file.Close()
		reader := pgn.NewReader(file)
		for number, found := 1, 0; found < skip+count; number++ {
			g, err := reader.Read()
			if errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				tb.Fatal(name, err)
			}
			if plies := len(g.Main.Plies); plies >= 40 && plies <= 100 {
				if found++; found > skip {
					games = append(games, corpusGame{fmt.Sprint(name, "-", number), g})
				}
			}
		}
	}
	return games
}

// stockfishLines returns Stockfish's best line in each position of a game, from the cache if it is there.
func stockfishLines(t *testing.T, g corpusGame) []computer.Line {
	lines := make([]computer.Line, len(g.Main.Plies)+1)
	path := filepath.Join(*stockfishCache, fmt.Sprintf("%s-depth%d.json", g.name, stockfishDepth))
	if data, err := os.ReadFile(path); err == nil && json.Unmarshal(data, &lines) == nil {
		return lines
	}
	stockfish, err := computer.Open(t.Context(), computer.Spec{Path: testkit.Peer(t, "stockfish")}, g.Variant, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer stockfish.Close()
	moves := g.Main.Moves()
	for ply := len(moves); ply >= 0; ply-- {
		request := computer.Request{Start: g.Start, Moves: moves[:ply], Limits: computer.Limits{Depth: stockfishDepth}}
		report, err := stockfish.Search(t.Context(), request, nil)
		if err != nil {
			t.Fatal(err)
		}
		if len(report.Lines) > 0 {
			lines[ply] = report.Lines[0]
		}
	}
	data, _ := json.Marshal(lines)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return lines
}

// stockfishReview judges a game by the same rules, from Stockfish's scores.
func stockfishReview(t *testing.T, g corpusGame, blank *Review) *Review {
	found := map[int]finding{}
	for at, line := range stockfishLines(t, g) {
		if p := blank.Position(at); p.InCheck() && !p.HasMoves() {
			line.Score = search.MateIn(0)
		}
		found[at] = finding{score: line.Score, line: line.Moves, look: 1}
	}
	return blank.with("Stockfish", found)
}

func TestAgreementWithStockfish(t *testing.T) {
	if *stockfishCache == "" {
		t.Skip("it takes minutes: run it with -stockfish FOLDER")
	}
	// moves is indexed by Stockfish's verdict, then ours.
	var moves [Blunder + 1][Blunder + 1]int
	games := humanGames(t, *skippedGames, *comparedGames)
	for _, g := range games {
		blank := blankReview(t, g.Game)
		theirs, ours := stockfishReview(t, g, blank), analysedBy(t, AnalystOf(computer.Strongest), blank)
		for i, m := range ours.Moves {
			moves[theirs.Moves[i].Verdict][m.Verdict]++
			if other := theirs.Moves[i]; other.Verdict == Blunder && m.Verdict < Mistake {
				t.Logf("missed %s in %s: Stockfish has %s, then %s; we have %s, then %s, at looks %d and %d", m.Before.SAN(m.Played), m.Before.FEN(),
					theirs.findings[i].score, -theirs.findings[i+1].score, ours.findings[i].score, -ours.findings[i+1].score, ours.findings[i].look, ours.findings[i+1].look)
			}
		}
	}
	var theirs, ours int
	for v, row := range moves {
		t.Logf("Stockfish %-10s ours %4d", Verdict(v), row)
		theirs, ours = theirs+moves[Blunder][v], ours+row[Blunder]
	}
	both := moves[Blunder][Blunder]
	caught, confirmed := both+moves[Blunder][Mistake], both+moves[Mistake][Blunder]
	t.Logf("%d games: we flag %d of its %d blunders, and it flags %d of our %d", len(games), caught, theirs, confirmed, ours)
	if 100*caught < 88*theirs || 100*confirmed < 88*ours {
		t.Error("want 88% each way")
	}
}

// TestReasonsInRealGames counts the mistakes and blunders that get a reason. Many errors of strong players
// have no short one.
func TestReasonsInRealGames(t *testing.T) {
	if *stockfishCache == "" {
		t.Skip("it takes minutes: run it with -stockfish FOLDER")
	}
	kinds, all := map[string]int{}, 0
	for _, g := range humanGames(t, *skippedGames, *comparedGames) {
		for _, m := range analysedBy(t, AnalystOf(computer.Strongest), blankReview(t, g.Game)).Moves {
			if m.Verdict >= Mistake {
				all++
				kinds[append(kindsOf(m), "none")[0]]++
			}
		}
	}
	if t.Logf("%d of %d have a reason: %v", all-kinds["none"], all, kinds); 5*kinds["none"] > all {
		t.Error("want four in five at least")
	}
}

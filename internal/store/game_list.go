package store

import (
	"bytes"
	"cmp"
	"context"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/variants"
)

// A GameSummary is what a list shows of a file in the library.
type GameSummary struct {
	Path     string
	Modified time.Time
	// Err says why the file cannot be used. The fields below are then empty.
	Err error

	Variant *variants.Variant
	// White and Black are the players' names, or "" if they are not known.
	White, Black string
	// Who says who played each colour, as [Player] does.
	Who          [2]string
	Date         time.Time
	Opening, ECO string
	// PlayStart is set if the players built the start. Start and End are zero until it is complete.
	PlayStart  *variants.PlayStart
	Start, End engine.Position
	// FirstMoves holds the first few of the Plies.
	FirstMoves []engine.Move
	Plies      int
	Outcome    game.Outcome
	// More is set if the file holds more than this game.
	More bool
}

// Result is the result as PGN writes it, with * for a game that goes on.
func (g *GameSummary) Result() string { return cmp.Or(string(g.Outcome.Result), "*") }

// IsStudy reports whether the file was made on the study board, and not by playing.
func (g *GameSummary) IsStudy() bool { return studyName().MatchString(g.Path) }

// MayGoOn reports whether the game is one to resume.
func (g *GameSummary) MayGoOn() bool { return !g.Outcome.Over() && !g.More && !g.IsStudy() }

// Games lists the library, with the game that was last played first.
func (s *Store) Games() ([]*GameSummary, error) {
	games, err := s.GameFiles()
	ReadGames(games)
	return games, err
}

// GamesAgainstLevels is GamesWith for those that name a built-in level.
func (s *Store) GamesAgainstLevels(ctx context.Context) ([]*GameSummary, error) {
	return s.GamesWith(ctx, ` "computer`)
}

// GamesWith is Games without the replay of those whose files lack a text. It reads a batch at a time, and
// gives up when the context ends.
func (s *Store) GamesWith(ctx context.Context, text string) (games []*GameSummary, err error) {
	files, err := s.GameFiles()
	for batch := range slices.Chunk(files, 50) {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		batch = slices.DeleteFunc(batch, func(g *GameSummary) bool {
			data, _ := readBounded(g.Path) // what cannot be read holds nothing
			return !bytes.Contains(data, []byte(text))
		})
		ReadGames(batch)
		games = append(games, batch...)
	}
	return games, err
}

// GameFiles is Games without the reading: it fills in only Path and Modified, and leaves the rest to [ReadGames].
func (s *Store) GameFiles() ([]*GameSummary, error) {
	files, err := filesIn(s.GamesDir(), namedHere(".pgn"))
	var games []*GameSummary
	for _, file := range files {
		games = append(games, &GameSummary{Path: file.path, Modified: file.modified})
	}
	// A date in the future was set by a wrong clock, and must not put its game before those played since.
	soon := time.Now().Add(time.Minute)
	played := func(g *GameSummary) time.Time {
		if g.Modified.After(soon) {
			return time.Time{}
		}
		return g.Modified
	}
	slices.SortFunc(games, func(a, b *GameSummary) int {
		return cmp.Or(played(b).Compare(played(a)), b.Modified.Compare(a.Modified), strings.Compare(b.Path, a.Path))
	})
	return games, err
}

// ReadGames fills in summaries from their files, on every core.
func ReadGames(games []*GameSummary) {
	var group sync.WaitGroup
	workers := runtime.GOMAXPROCS(0)
	for worker := range workers {
		group.Go(func() {
			for i := worker; i < len(games); i += workers {
				games[i].fill(readGameFile(games[i].Path))
			}
		})
	}
	group.Wait()
}

func (g *GameSummary) fill(text gameText, err error) {
	if g.Err = err; err != nil {
		return
	}
	// A tag is cut from its file's text, and would keep all of that in memory.
	tag := func(name string) string { return strings.Clone(pgnfile.Known(text.game.Tags, name)) }
	g.White, g.Black, g.Opening, g.ECO = tag("White"), tag("Black"), tag("Opening"), tag("ECO")
	g.Who = [2]string{tag(whoTag(engine.White)), tag(whoTag(engine.Black))}
	g.Variant, g.PlayStart, g.Start, g.Date = text.game.Variant, text.game.PlayStart, text.game.Start, dateOf(text.game.Tags)
	g.Outcome = outcomeOf(text.game)
	g.Outcome.Reason = game.Reason(strings.Clone(string(g.Outcome.Reason)))
	g.More = text.several
	g.End, _ = text.game.End()
	g.Plies = len(text.game.Main.Plies)
	const firstPlies = 18
	for _, ply := range text.game.Main.Plies[:min(g.Plies, firstPlies)] {
		g.FirstMoves = append(g.FirstMoves, ply.Move)
	}
}

// LatestUnfinished returns the unfinished game that was played last, or nil, and what is wrong with
// each file that it had to pass over. It opens files only until it finds the game.
func (s *Store) LatestUnfinished() (latest *GameSummary, problems []error) {
	games, err := s.GameFiles()
	if err != nil {
		return nil, []error{err}
	}
	for _, g := range games {
		data, err := readBounded(g.Path)
		if err != nil {
			problems = append(problems, cannot("read", g.Path, err))
			continue
		}
		if bytes.Contains(data, []byte("\n[Result \"1")) || bytes.Contains(data, []byte("\n[Result \"0")) {
			continue // finished, which needs no replay to tell
		}
		text, err := parseGameFile(g.Path, data)
		if g.fill(text, err); err != nil {
			problems = append(problems, err)
		} else if g.MayGoOn() {
			return g, problems
		}
	}
	return nil, problems
}

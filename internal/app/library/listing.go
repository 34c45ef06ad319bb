package library

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/store"
)

// The first batch fills a screen, so that it shows as soon in a large library as in a small one.
const (
	firstBatch = 60
	batch      = 500
)

const listing session.Job = "listing"

// A Game is a saved game, and the words by which it is found.
type Game struct {
	*store.GameSummary
	words string
}

func (g *Game) matches(query string) bool { return pgnfile.Matches(query, g.words) }

// Arrive reads the folder, and only those files that have changed since last time.
func (s *Session) Arrive() session.Reply {
	host, known := s.Host, s.All
	s.Start(listing, func(context.Context) func() session.Reply {
		host.Games.Wait()
		files, err := host.Store.GameFiles()
		byPath := map[string]*Game{}
		for _, g := range known {
			byPath[g.Path] = g
		}
		apply := s.readBatch(nil, files, byPath, firstBatch)
		return func() session.Reply {
			apply()
			return session.Reply{Err: err}
		}
	})
	return session.Reply{}
}

// readBatch is a task's work. What it returns lists every game read so far, and starts on the next batch.
func (s *Session) readBatch(games []*Game, files []*store.GameSummary, known map[string]*Game, most int) func() session.Reply {
	var unread []*store.GameSummary
	var fresh []*Game
	for ; len(files) > 0 && len(unread) < most; files = files[1:] {
		g := known[files[0].Path]
		if g == nil || g.Err != nil || !g.Modified.Equal(files[0].Modified) {
			g = &Game{GameSummary: files[0]}
			unread, fresh = append(unread, files[0]), append(fresh, g)
		}
		games = append(games, g)
	}
	store.ReadGames(unread)
	for _, g := range fresh {
		g.words = wordsOf(g.GameSummary)
	}
	return func() session.Reply {
		chosen := s.Chosen()
		s.All, s.Complete = games, len(files) == 0
		s.Find(s.Filter)
		if i := slices.IndexFunc(s.Matching, func(g *Game) bool { return chosen != nil && g.Path == chosen.Path }); i >= 0 {
			s.Cursor = i
		}
		if !s.Complete {
			s.Start(listing, func(context.Context) func() session.Reply { return s.readBatch(games, files, known, batch) })
		}
		return session.Reply{}
	}
}

func wordsOf(g *store.GameSummary) string {
	found := []string{g.Modified.Format(time.DateOnly), "damaged", filepath.Base(g.Path)}
	if g.Err == nil {
		state := "unfinished playing"
		if g.Outcome.Over() {
			state = g.Outcome.String()
		}
		found = append(found[:1], g.White, g.Black, g.Variant.Name(), g.Variant.Title(), g.ECO, g.Opening, g.Result(), state)
	}
	return strings.ToLower(strings.Join(found, " "))
}

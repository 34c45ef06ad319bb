package library

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/userpath"
)

// A Session lists the saved games, the latest first.
type Session struct {
	session.Base
	session.Finder[*Game]
}

// Open returns the library, which reads nothing until it is shown.
func Open(host session.Host) *Session {
	return &Session{Base: session.Base{Host: host}, Finder: session.Finder[*Game]{Matches: (*Game).matches}}
}

// Read chooses a game by its number, or else looks for words.
func (s *Session) Read(line string) session.Reply {
	if !s.Choose(line) {
		return s.Find(line)
	}
	return session.Reply{Aloud: text.SavedGame(s.Chosen().GameSummary) + " " + session.Offers(s)}
}

// Commands implements session.Session.
func (s *Session) Commands() []session.Command {
	const none = "no game is chosen"
	g := s.Chosen()
	listed := g != nil
	if !listed {
		g = &Game{GameSummary: &store.GameSummary{Err: errors.New(none)}}
	}
	chosen := func(c session.Command) session.Command {
		return c.As(session.Offered).If(listed, none).If(g.Err == nil, "that file cannot be read")
	}
	file := pgnfile.File{Name: g.Path}
	replay := chosen(session.Fixed("replay", "open it on the study board", session.Reply{Go: route.Study{File: file}})).On("v")
	if !g.MayGoOn() {
		replay = replay.On("enter", "v")
	}
	return slices.Concat([]session.Command{
		chosen(session.Fixed("resume", "play on", session.Reply{Go: route.Resume{File: g.Path}})).On("enter").If(g.MayGoOn(), "that game cannot go on"),
		replay,
		chosen(s.export("export", "write it to a file", filepath.Base(g.Path), []*Game{g})).On("e"),
		s.export("export all", "every game listed", "backrank-games.pgn", s.Matching).On("a").If(listed && s.Complete, "there is no whole list"),
		session.Word("delete", "remove it for good", func() session.Reply { return s.delete(g) }).On("d", "delete").As(session.Offered).If(listed, none),
		session.Phrase("open", "FILE", "open any PGN file", func(name string) session.Reply {
			if name == "" {
				return session.Refuse("name a file")
			}
			return s.Await("Opening", func(context.Context) func() session.Reply {
				return session.Then(session.Reply{Go: route.Study{File: pgnfile.File{Name: userpath.Full(name)}}})
			})
		}).On("o").Asking(session.Question{Text: "Open the PGN file:"}),
		chosen(session.Fixed("review", "go over it with the engine", session.Reply{Go: route.Study{File: file, Review: true}})).On("r").If(g.Plies > 0, "that game has no moves"),
		session.Paste(nil),
	}, s.Finding())
}

func (s *Session) delete(g *Game) session.Reply {
	name, disk := filepath.Base(g.Path), s.Store
	if g.Err == nil && !g.More {
		name = text.Players(g.White, g.Black)
	}
	return s.Confirm(fmt.Sprintf("Delete %.40s for good?", name), func() session.Reply {
		s.Write(&s.Games, func() func() session.Reply {
			return session.Then(session.Done("Deleted "+name+".", disk.DeleteGame(g.Path)))
		})
		return s.Arrive()
	}, session.Reply{})
}

func (s *Session) export(name, does, suggestion string, games []*Game) session.Command {
	var files []string
	for _, g := range games {
		if g.Err == nil {
			files = append(files, g.Path)
		}
	}
	count := session.Count(len(files), len(games), true)
	return s.Export(name, does, count, suggestion, func(path string) (string, error) {
		return store.ExportGames(path, files)
	})
}

package study

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/userpath"
	"github.com/backrank/backrank/internal/words"
)

// saving is the part of a session that keeps its game on disk.
type saving struct {
	// file is used only in the host's lane of games, once the session is open.
	file *store.StudyFile
	// Home is where the game is saved, and saved what it was when it was last there or began.
	Home  store.Home
	saved *pgn.Game
	// newest is the last draft that was sent to the lane, which passes over any before it.
	newest atomic.Pointer[store.Draft]
	// draftError is why the last draft is not on disk. MayMerge is set once a save has met a changed file.
	draftError error
	mayMerge   bool
}

// Unsaved reports whether there are changes that only the draft holds.
func (s *Session) Unsaved() bool { return s.Game != s.saved }

// DraftError says why the changes are not even in a draft, or is nil.
func (s *Session) DraftError() error { return s.draftError }

func (s *Session) draft() *store.Draft {
	title := s.Title
	if white, black := pgnfile.Known(s.Game.Tags, "White"), pgnfile.Known(s.Game.Tags, "Black"); white+black != "" {
		title = fmt.Sprintf("%.80s", text.Players(white, black))
	}
	return &store.Draft{
		Study: s.Game, At: s.version().at, Waiting: s.waiting.moves, WaitingPly: s.waiting.ply,
		Title: title + ", " + words.Count((len(s.Game.Main.Plies)+1)/2, "move"),
	}
}

// briefly is how long an edit waits to be in the draft before it is drawn, as a game's move does. Only a
// disk that has stalled takes so long.
const briefly = 50 * time.Millisecond

func (s *Session) keepDraft() {
	defer func() {
		select {
		case <-s.Games.Do(func() {}):
		case <-time.After(briefly):
		}
	}()
	draft := s.draft()
	s.newest.Store(draft)
	s.Write(&s.Games, func() func() session.Reply {
		if s.newest.Load() != draft {
			return session.Then(session.Reply{})
		}
		err := s.file.Keep(*draft)
		return func() session.Reply {
			if s.newest.Load() == draft {
				s.draftError = err
			}
			return session.Reply{}
		}
	})
}

// putAway writes the draft for the last time, with the place on the board, and lets it go.
func (s *Session) putAway() {
	draft, file, lanes, hadChanges := s.draft(), s.file, s.Lanes, s.Unsaved()
	s.newest.Store(draft)
	s.Write(&lanes.Games, func() func() session.Reply {
		switch err := file.PutAway(*draft); {
		case err != nil && hadChanges:
			written, _ := pgnfile.Text(draft.Study) // whatever could be entered can be written
			lanes.Rescue(written, err)
			return session.Then(session.Warn(errors.New("the study could not be kept, so it will be printed when you quit")))
		case hadChanges:
			return session.Then(session.Reply{Aloud: keptAsDraft})
		}
		return session.Then(session.Reply{})
	})
}

const keptAsDraft = "The unsaved changes are kept as a draft, and come back when you open the study again."

func (s *Session) done() session.Reply {
	if s.Unsaved() && s.Live && s.draftError == nil {
		return session.Reply{Text: keptAsDraft, Close: true}
	}
	return session.Reply{Close: true}
}

func (s *Session) save(name string) session.Reply {
	if name == "" && s.Home.File != "" && !s.Unsaved() {
		return session.Say("Nothing has changed since the game was saved in %s.", filepath.Base(s.Home.File))
	}
	g, r := s.Game, s.Review()
	return s.write(func() error {
		if name == "" {
			return s.file.Save(g, r, false)
		}
		return s.file.SaveAs(name, g, r)
	})
}

func (s *Session) merge() session.Reply {
	g, r := s.Game, s.Review()
	return s.write(func() error { return s.file.Save(g, r, true) })
}

func (s *Session) appendTo(name string) session.Reply {
	if name == "" {
		return session.Refuse("name a file")
	}
	g, r := s.Game, s.Review()
	return s.write(func() error { return s.file.Append(name, g, r) })
}

// write asks first if moves are waiting, since a file cannot hold them.
func (s *Session) write(save func() error) session.Reply {
	if count := len(s.Waiting()); count > 0 {
		return s.Confirm("Save without the "+words.Count(count, "waiting move")+"?", func() session.Reply { return s.writeNow(save) }, session.Reply{})
	}
	return s.writeNow(save)
}

// writeNow saves the game as it now is, in the background.
func (s *Session) writeNow(save func() error) session.Reply {
	g := s.Game
	s.Write(&s.Games, func() func() session.Reply {
		err := save()
		home := s.file.Home()
		return func() session.Reply {
			if s.mayMerge = errors.Is(err, store.ErrFileChanged); err != nil {
				return session.Reply{Err: withWayOut(err)}
			}
			s.several = home.Game > 1 || s.several && home.File == s.Home.File
			s.saved, s.Home, s.sought, s.draftError = g, home, home.Game, nil
			s.To = route.Study{File: pgnfile.File{Name: home.File}, Game: home.Game, Review: s.To.Review, Analyst: s.To.Analyst, Learner: s.To.Learner}
			return session.Done(s.savedWhere(), nil)
		}
	})
	return session.Reply{}
}

func withWayOut(err error) error {
	switch {
	case errors.Is(err, store.ErrFileChanged):
		return fmt.Errorf("%w; say merge to keep both changes, or save FILE", err)
	case errors.Is(err, store.ErrExists):
		return fmt.Errorf("%w; choose another name, or say append FILE to add the game to it", err)
	}
	return fmt.Errorf("%w; say save and another file's name", err)
}

func (s *Session) savedWhere() string {
	switch {
	case filepath.Dir(s.Home.File) == userpath.Full(s.Store.GamesDir()):
		return "Saved among the saved games, as " + s.Home.File + "."
	case s.several:
		return fmt.Sprintf("Saved as game %d of %s.", s.Home.Game, s.Home.File)
	}
	return "Saved as " + s.Home.File + "."
}

// discard goes back to the game as it was saved, by an edit that can be undone.
func (s *Session) discard() session.Reply {
	s.future = []version{{game: s.saved, at: s.version().at}}
	return s.travel(&s.future, &s.past, "The changes are discarded. Say undo to have them back.")
}

// chooseDraft offers the other studies that have unsaved changes.
func (s *Session) chooseDraft() session.Reply {
	return s.Await("Looking", func(context.Context) func() session.Reply {
		var drafts []*store.Draft
		<-s.Games.Do(func() { drafts = s.file.OtherDrafts() })
		var rows []string
		for i, d := range drafts {
			row := words.Join(", ", d.Title, d.Modified.Format("2 Jan 15:04"), map[bool]string{true: filepath.Base(d.File)}[d.File != ""])
			if slices.Contains(rows, row) {
				row += fmt.Sprintf(" (%d)", i+1)
			}
			rows = append(rows, row)
		}
		return func() session.Reply {
			if len(rows) == 0 {
				return session.Say("No other study has unsaved changes.")
			}
			return s.Ask(session.Question{Text: "Which draft?", Choices: rows}, func(row string) session.Reply {
				return session.Reply{Go: route.Study{Draft: drafts[slices.Index(rows, row)].Path}, Close: true}
			})
		}
	})
}

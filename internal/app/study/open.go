package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// Open returns the study that a route names, with any changes that were left unsaved, or the picker if it
// names none of a file's several games.
func Open(ctx context.Context, host session.Host, to route.Study) (session.Session, error) {
	host.Games.Wait()
	s := &Session{Base: session.Base{Host: host}, To: to, greeting: to.Greeting}
	s.Ink, s.analyst = movetree.Inks[0], s.NewAnalyst(cmp.Or(to.Analyst, host.Settings.Analyst))
	var draft *store.Draft
	var err, problem error
	switch {
	case to.Draft != "":
		draft, err = s.openDraft(ctx)
	case to.At != nil:
		if s.begin(to.At); !to.Afresh {
			draft, problem = s.file.Recover()
		}
	case to.File.Name == "" && to.File.Text == nil:
		s.begin(movetree.New(engine.NewPosition(variants.All()[0].Default())))
		draft, problem = s.file.RecoverNew()
	default:
		if err = s.index(ctx); err == nil && s.To.Game == 0 && s.several {
			return openPicker(host, s.To), nil
		}
		if err == nil {
			err = s.read(ctx)
		}
		if err == nil {
			draft, problem = s.file.Recover()
		}
	}
	if err != nil {
		return nil, err
	}
	s.saved, s.Home, s.warning = s.Game, s.file.Home(), together(s.warning, problem)
	s.takeUp(draft)
	s.concluded = s.Game
	s.describe()
	if to.Review {
		err = s.hire()
	}
	if err != nil && draft == nil {
		return nil, err
	}
	// A draft that cannot be reviewed must still open, or it could never be mended.
	s.warning, s.To.Review = together(s.warning, err), s.Review() != nil
	return s, nil
}

// begin makes a new study of a copy of a node's tree.
func (s *Session) begin(at *movetree.Node) {
	blank := &pgn.Game{Tags: slices.Clone(s.To.Tags), Variant: at.Position.Variant(), PlayStart: s.To.PlayStart, Result: pgn.Unfinished}
	s.load(at.ToPGN(blank), at.Address())
	s.file = s.Store.NewStudy(s.Game, s.Files())
}

// index opens the route's file, unless that has been done and the file is as it was.
func (s *Session) index(ctx context.Context) (err error) {
	changed := s.To.Index != nil && s.To.Index.Changed()
	if changed {
		s.warning = errors.New("the file has changed, so this game is from the file as it now is")
	}
	if s.To.Index == nil || changed {
		if s.To.Index, err = s.Files().Index(s.To.File); err != nil {
			return err
		}
	}
	listed, _, _ := s.To.Index.List(ctx, 2) // the game or the list will say what is wrong
	s.several = listed > 1
	return nil
}

func (s *Session) read(ctx context.Context) error {
	s.To.Game = cmp.Or(s.To.Game, 1)
	g, warnings, err := s.To.Index.Game(ctx, s.To.Game)
	if err != nil {
		return err
	}
	whole := true
	if len(warnings) > 0 {
		s.warning, whole = together(warnings[0], s.warning), warnings[0].Partial == nil
	}
	s.load(g, nil)
	s.sought, s.file = s.To.Game, s.Store.StudyOf(g, s.Files(), s.To.Index, s.To.Game, whole)
	return nil
}

// openDraft opens a draft as a change to its game or, if that is no longer as it was, as a new study.
func (s *Session) openDraft(ctx context.Context) (*store.Draft, error) {
	path := s.To.Draft
	draft, err := store.ReadDraft(path)
	if err != nil {
		return nil, err
	}
	s.To = route.Study{File: pgnfile.File{Name: draft.File}, Game: draft.Game}
	if draft.File == "" || s.index(ctx) != nil || s.read(ctx) != nil || !s.file.Owns(draft) {
		s.To, s.several, s.warning = route.Study{}, false, nil
		if draft.File != "" {
			s.warning = fmt.Errorf("%s no longer has the game as it was, so this is a study of its own", filepath.Base(draft.File))
		}
		s.begin(movetree.New(engine.NewPosition(draft.Study.Variant.Default())))
	}
	return s.file.Adopt(path)
}

// takeUp puts a draft on the board. With none, an empty board tells of others, and a file's game of any
// that were made before the file changed.
func (s *Session) takeUp(draft *store.Draft) {
	switch {
	case draft == nil && s.isBlank():
		if others := len(s.file.OtherDrafts()); others > 0 {
			s.greeting = "You have " + words.Count(others, "draft") + " with unsaved changes: say drafts."
		}
		return
	case draft == nil:
		if s.Home.File != "" && slices.ContainsFunc(s.file.OtherDrafts(), func(d *store.Draft) bool { return d.File == s.Home.File }) {
			s.greeting = "This file has unsaved changes to another game, or to this one as it was: say drafts."
		}
		return
	case s.Home.File == "":
		s.greeting = "Your unsaved study is back. Say save to keep it, or new for an empty board."
	default:
		s.greeting = "Your unsaved changes are back. Say save to keep them, or discard."
	}
	s.load(draft.Study, draft.At)
	s.waiting = waiting{draft.Waiting, max(draft.WaitingPly, 0)}
}

// isBlank reports whether the board has a new study without moves.
func (s *Session) isBlank() bool {
	return s.Home.File == "" && s.at != nil && len(s.Game.Main.Plies) == 0
}

func (s *Session) seek(number int) session.Reply {
	to := s.To
	s.sought, to.Game = number, number
	return session.Reply{Go: to, Close: true}
}

// Package coach runs a review for the screen, the line-by-line mode and the printed command: it
// finds the game, chooses the engine, keeps the review with a saved game, and fills the learner's practice.
package coach

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/app/replay"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/review"
)

// A Session is a game under review. It is a value, and a copy may go to another goroutine.
type Session struct {
	Game   *pgn.Game
	Review *review.Review
	// Warnings holds what has gone wrong without stopping the review.
	Warnings []error

	store *store.Store
	asked route.Review
	// blank is the review before any engine has seen it.
	blank   *review.Review
	analyst computer.Spec
}

// Open reads the game that a route names, with any review that was kept in it.
func Open(ctx context.Context, s *store.Store, to route.Review) (Session, error) {
	if to.Start.Variant() == nil {
		g, _, err := replay.File{Name: to.File}.Game(ctx, max(to.Game, 1))
		if err != nil {
			return Session{}, err
		}
		return New(s, g, to)
	}
	g := &pgn.Game{Variant: to.Start.Variant(), Start: to.Start, Result: pgn.Unfinished}
	for c, name := range to.Names {
		g.Tags.Set(engine.Color(c).Title(), name)
	}
	for _, m := range to.Moves {
		g.Main.Plies = append(g.Main.Plies, pgn.Ply{Move: m})
	}
	return New(s, g, to)
}

// New is Open for a game that has been read already.
func New(s *store.Store, g *pgn.Game, to route.Review) (Session, error) {
	blank, err := review.New(g)
	if err != nil {
		return Session{}, err
	}
	settings, _ := s.LoadSettings() // a wrong setting is reported when the program starts
	analyst, err := computer.ParseSpec(cmp.Or(to.Analyst, settings.Analyst, "computer"))
	if err != nil {
		return Session{}, err
	}
	session := Session{Game: g, Review: blank, store: s, asked: to, blank: blank, analyst: analyst}
	// One engine does not finish another's work, and one that the player has just named starts afresh.
	switch kept, err := blank.Kept(g); {
	case err != nil:
		session.Warnings = []error{err}
	case kept.Analyst == session.Analyst().Name, kept.Done() && to.Analyst == "":
		session.Review = kept
	}
	return session, nil
}

// Analyst is the engine that does any further searching.
func (s Session) Analyst() review.Analyst { return review.AnalystOf(s.analyst) }

// Afresh returns the session with nothing judged.
func (s Session) Afresh() Session {
	s.Review = s.blank
	return s
}

// BuiltIn returns the session with the built-in engine as its analyst.
func (s Session) BuiltIn() Session {
	s.analyst = computer.Strongest
	return s
}

// Analyse finishes the review as [review.Review.Analyse] does, and keeps what it has found, however
// little, if the game is a saved one. If the engine of the settings cannot even begin, as Stockfish
// cannot on ten files, the built-in one stands in.
func (s Session) Analyse(ctx context.Context, progress func(*review.Review)) (Session, error) {
	before := s.Review
	var err error
	s.Review, err = before.Analyse(ctx, s.Analyst(), progress)
	switch {
	case s.Review != before:
		s = s.keep()
	case err != nil && ctx.Err() == nil && s.analyst.Path != "" && s.asked.Analyst == "" && before == s.blank:
		return s.BuiltIn().warn(fmt.Errorf("%w, so the built-in engine reviews", err)).Analyse(ctx, progress)
	}
	return s, err
}

func (s Session) keep() Session {
	if s.asked.File == "" {
		return s
	}
	// Only the library's files are ours to change, and a newer review was reported when it was read.
	err := s.store.Annotate(s.asked.File, s.Review.Keep)
	if err == nil || errors.Is(err, store.ErrNotSavedGame) || errors.Is(err, review.ErrNewer) {
		return s
	}
	return s.warn(fmt.Errorf("the review is not kept: %w", err))
}

func (s Session) warn(err error) Session {
	s.Warnings = append(slices.Clip(s.Warnings), err)
	return s
}

// Name is a player's name, or their colour if it is not known.
func (s Session) Name(c engine.Color) string {
	return cmp.Or(replay.Known(s.Game.Tags, c.Title()), c.Title())
}

// Learners returns the sides whose errors are worth going through: the person's in a saved game
// against an engine, and otherwise both.
func (s Session) Learners() []engine.Color {
	saved, _ := store.SavedGameOf(s.Game) // only the clocks can be wrong
	both := []engine.Color{engine.White, engine.Black}
	people := slices.DeleteFunc(slices.Clone(both), func(c engine.Color) bool {
		spec, _ := computer.ParseSpec([...]string{saved.White.Who, saved.Black.Who}[c])
		return !spec.IsHuman()
	})
	if len(people) == 0 {
		return both
	}
	return people
}

// PGN returns the game with the review written into it.
func (s Session) PGN() (string, error) { return replay.Export(s.Review.Annotated(s.Game)) }

// Export writes the PGN to a new file, and returns a sentence that says where.
func (s Session) Export(name string) (string, error) {
	text, err := s.PGN()
	if err != nil {
		return "", err
	}
	path, err := store.Export(name, []byte(text))
	if err != nil {
		return "", err
	}
	return "Exported to " + path + ".", nil
}

// Exercise sets an error again. If an outside engine fails to weigh the moves, the built-in one does it.
func (s Session) Exercise(ctx context.Context, ply int) (*review.Exercise, error) {
	x, err := s.Review.Exercise(ctx, s.Analyst(), ply)
	if err != nil && ctx.Err() == nil && s.analyst.Path != "" {
		return s.BuiltIn().Exercise(ctx, ply)
	}
	return x, err
}

// Practise adds an exercise to the learner's practice, and returns a sentence that says so.
func (s Session) Practise(now time.Time, x *review.Exercise) (string, error) {
	position := x.Practice()
	learner, err := s.store.UpdateLearner(s.asked.Learner, func(l *store.Learner) { l.Practice.AddPosition(now, position) })
	if err != nil {
		return "", fmt.Errorf("the position is not added to practice: %w", err)
	}
	return "The position will come back in " + learner.Name + "'s puzzles.", nil
}

// Lesson is the route to the lesson on an event of the castling story.
func (s Session) Lesson(e review.Event) route.Learn {
	return route.Learn{Lesson: e.Lesson, Learner: s.asked.Learner}
}

package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/lessons/review"
)

// A Reviewer has an engine judge a game, for a session or for the printed review, and keeps the findings with a saved game.
// It is a value, and a copy may go to another goroutine.
type Reviewer struct {
	Game   *pgn.Game
	Review *review.Review
	// Warnings holds what has gone wrong without stopping the review.
	Warnings []error

	store *store.Store
	asked route.Study
	// blank is the review before any engine has seen it.
	blank   *review.Review
	analyst computer.Spec
}

// NewReviewer takes up a game, with any review that was kept in it.
func NewReviewer(s *store.Store, chosen settings.Settings, g *pgn.Game, to route.Study) (Reviewer, error) {
	blank, err := review.New(g)
	if err != nil {
		return Reviewer{}, err
	}
	analyst, err := computer.ParseSpec(cmp.Or(to.Analyst, chosen.Analyst, "computer"))
	if err != nil {
		return Reviewer{}, err
	}
	r := Reviewer{Game: g, Review: blank, store: s, asked: to, blank: blank, analyst: analyst}
	// One engine does not finish another's work, and one that the player has just named starts afresh.
	switch kept, err := blank.Kept(g); {
	case err != nil:
		r.Warnings = []error{err}
	case kept.Analyst == r.Analyst().Name, kept.Searched() && to.Analyst == "":
		r.Review = kept
	}
	return r, nil
}

// Analyst is the engine that does any further searching.
func (r Reviewer) Analyst() review.Analyst { return review.AnalystOf(r.analyst) }

// afresh returns the reviewer with nothing judged.
func (r Reviewer) afresh() Reviewer {
	r.Review = r.blank
	return r
}

// BuiltIn returns the reviewer with the built-in engine as its analyst.
func (r Reviewer) BuiltIn() Reviewer {
	r.analyst = computer.Strongest
	return r
}

// Analyse finishes the review as [review.Review.Analyse] does, and keeps what it has found, however
// little, if the game is a saved one. If the engine of the settings cannot even begin, as Stockfish
// cannot on ten files, the built-in one stands in.
func (r Reviewer) Analyse(ctx context.Context, progress func(*review.Review)) (Reviewer, error) {
	before := r.Review
	var err error
	r.Review, err = before.Analyse(ctx, r.Analyst(), progress)
	switch {
	case r.Review != before && !before.Searched():
		r = r.keep()
	case err != nil && ctx.Err() == nil && r.analyst.Path != "" && r.asked.Analyst == "" && before == r.blank:
		return r.BuiltIn().warn(fmt.Errorf("%w, so the built-in engine reviews", err)).Analyse(ctx, progress)
	}
	return r, err
}

func (r Reviewer) keep() Reviewer {
	if r.asked.File.Text != nil || r.asked.File.Name == "" {
		return r
	}
	// Only the library's files are ours to change, and a newer review was reported when it was read.
	err := r.store.Annotate(r.asked.File.Name, r.Review.Keep)
	if err == nil || errors.Is(err, store.ErrNotSavedGame) || errors.Is(err, review.ErrNewer) {
		return r
	}
	return r.warn(fmt.Errorf("the review is not kept: %w", err))
}

func (r Reviewer) warn(err error) Reviewer {
	r.Warnings = append(slices.Clip(r.Warnings), err)
	return r
}

// Learners returns the sides whose errors are worth going through: the person's in a saved game
// against an engine, and otherwise both.
func (r Reviewer) Learners() []engine.Color {
	who, _ := store.Played(r.Game.Tags)
	both := []engine.Color{engine.White, engine.Black}
	people := slices.DeleteFunc(slices.Clone(both), func(c engine.Color) bool {
		spec, _ := computer.ParseSpec(who[c])
		return !spec.IsHuman()
	})
	if len(people) == 0 {
		return both
	}
	return people
}

// learnerNames says whose practice each colour's errors join: the learner who was asked for, or else the
// player, if they played the game here or are a learner already. An empty name is the current learner's.
func (r Reviewer) learnerNames(asked string) (names [2]string) {
	saved, _ := store.SavedGameOf(r.Game) // only the clocks can be wrong
	for c, player := range [...]store.Player{saved.White, saved.Black} {
		name, err := store.LearnerName(player.Name)
		if names[c] = asked; names[c] == "" && err == nil && (player.Who == "human" || r.store.HasLearner(name)) {
			names[c] = name
		}
	}
	return names
}

// Placing weighs the turns of the game's Play&Start, if it had one and the atlas covers it.
func (r Reviewer) Placing() []atlas.Judgement {
	if r.Game == nil || r.Game.PlayStart == nil {
		return nil
	}
	return atlas.Judge(r.Game.Variant, *r.Game.PlayStart)
}

// PGN returns the game with the review written into it.
func (r Reviewer) PGN() (string, error) {
	g := r.Review.Annotated(r.Game)
	if placing := atlas.Summary(r.Placing()); !strings.Contains(string(g.Main.Before), placing) {
		g.Main.Before = g.Main.Before.Join(pgn.Comment(placing))
	}
	return pgnfile.Text(g)
}

// Exercise sets an error again. If an outside engine fails to weigh the moves, the built-in one does it.
func (r Reviewer) Exercise(ctx context.Context, ply int) (*review.Exercise, error) {
	x, err := r.Review.Exercise(ctx, r.Analyst(), ply)
	if err != nil && ctx.Err() == nil && r.analyst.Path != "" {
		return r.BuiltIn().Exercise(ctx, ply)
	}
	return x, err
}

// Stopped words the error that ended an analysis, with how far it had come.
func (r Reviewer) Stopped(err error) error {
	if errors.Is(err, context.Canceled) {
		err = errors.New("the review was stopped")
	}
	switch judged, all := r.Review.Judged(), len(r.Review.Moves); judged {
	case 0:
		return err
	case all:
		return fmt.Errorf("%w; every move is judged, but not every close verdict is checked", err)
	default:
		return fmt.Errorf("%w; %d of the %d moves are judged", err, judged, all)
	}
}

// Chances says what a judged move did to its player's chances: "White's chances: 62% to 20%".
func Chances(r *review.Review, ply int) string {
	c := r.Moves[ply].Before.Turn()
	percent := func(plies int) float64 {
		score, _ := r.Score(plies)
		if c == engine.Black {
			score = -score
		}
		return review.Percent(score)
	}
	return fmt.Sprintf("%s's chances: %.0f%% to %.0f%%", c.Title(), percent(ply), percent(ply+1))
}

// Worth words a score for White, with which a game may have ended.
func Worth(score computer.Score) string {
	if moves, isMate := score.Mate(); isMate && moves == 0 {
		return "Checkmate"
	}
	return score.String()
}

// Export writes the PGN to a new file, and returns its full path.
func (r Reviewer) Export(name string) (string, error) {
	annotated, err := r.PGN()
	if err != nil {
		return "", err
	}
	return store.Export(name, []byte(annotated))
}

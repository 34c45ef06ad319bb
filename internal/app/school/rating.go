package school

import (
	"fmt"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/variants"
)

// NoThemesYet stands in for an empty report of themes.
const NoThemesYet = "A theme is judged here once you have tried it five times."

// Rating shows a learner's puzzle rating, and their strong and weak themes.
type Rating struct{ Ledger }

// OpenRating reads a learner's record.
func OpenRating(host session.Host, to route.Rating) *Rating {
	return &Rating{OpenLedger(host, to.Learner)}
}

// Standing gives the rating in a sentence or two.
func (r *Rating) Standing() string {
	record := r.Learner.Practice
	if len(record.Rated) == 0 {
		return "You have no rating yet. Solve some combinations to get one."
	}
	rating := record.Rating()
	return fmt.Sprintf("Your rating is %.0f, give or take %.0f, after %s. The puzzles' own ratings are estimates.",
		rating.Value, 2*rating.Deviation, words.Count(len(record.Rated), "combination"))
}

// Themes lists those that can be judged, the strongest first.
func (r *Rating) Themes() []puzzle.ThemeResult { return puzzle.ThemeResults(r.Learner.Practice) }

// Commands implements session.Session.
func (r *Rating) Commands() []session.Command {
	themes, weakest := r.Themes(), ""
	if len(themes) > 0 {
		weakest = themes[len(themes)-1].Theme
	}
	return []session.Command{
		session.Fixed("solve", "more combinations", r.combinations("")).On("enter"),
		session.Fixed("weakest", "practise the weakest theme", r.combinations(weakest)).On("w").If(weakest != "", "no theme has been tried often enough yet"),
		r.chooseTheme().On("t"), r.switchLearner(), session.Help, session.Leave,
	}
}

func (l *Ledger) combinations(theme string) session.Reply {
	return session.Reply{Go: route.Drill{Learner: l.Learner.Name, Variant: variants.Chess960, Kind: puzzle.Combination, Theme: theme}}
}

func (l *Ledger) chooseTheme() session.Command {
	return session.Choose("theme", "practise one theme", puzzle.Themes(), func(theme string) string { return theme }, l.combinations)
}

func (l *Ledger) showRating() session.Command {
	return session.Fixed("rating", "its graph, and your themes", session.Reply{Go: route.Rating{Learner: l.Learner.Name}})
}

package review

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/variants"
)

// An Event is a moment in the story of a game's castlings.
type Event struct {
	Kind EventKind
	// Plies is how many moves are on the board at that moment.
	Plies int
	// Color and Side say which castling it is about.
	Color engine.Color
	Side  variants.Side
	// Title is a few words, and Text a sentence or two.
	Title, Text string
	// Lesson is the id of the lesson that teaches it.
	Lesson string
}

// An EventKind is a kind of event.
type EventKind string

// The kinds of event. Only Missed and Overlooked need the engine.
const (
	eventFirstLegal EventKind = "first-legal"
	eventCastled    EventKind = "castled"
	RightLost       EventKind = "right-lost"
	eventUnused     EventKind = "unused"
	Missed          EventKind = "missed"
	Overlooked      EventKind = "overlooked"
)

// tellingOrder puts what the last move did before what the next one could.
var tellingOrder = []EventKind{eventCastled, RightLost, Overlooked, eventFirstLegal, Missed, eventUnused}

// worthCastling is the least drop at which another move is said to have missed a castling.
const worthCastling = 0.05

// Story tells the game's castlings in order. It is empty if neither player began with a right.
func (r *Review) Story() []Event {
	var story []Event
	for c := range engine.Color(2) {
		for _, side := range []variants.Side{variants.Low, variants.High} {
			if r.positions[0].Right(c, side) != engine.NoSquare {
				story = append(story, r.lifeOf(c, side)...)
			}
		}
	}
	for ply, m := range r.Moves {
		if m.Drop >= worthCastling && m.Best[0].IsCastling() {
			e := r.event(Missed, ply, m.Before.Turn(), engine.CastlingSide(m.Best[0]), "was best", course.WhenToCastle)
			e.Text = fmt.Sprintf("%s played %s on move %d, when %s was best, with %s.", e.Color.Title(),
				m.Before.SAN(m.Played), m.Before.MoveNumber(), m.Before.SAN(m.Best[0]), explain.Landing(m.Before, m.Best[0]))
			story = append(story, e)
		}
		if p := r.positions[ply+1]; m.Verdict != OK && len(m.Reply) > 0 && m.Reply[0].IsCastling() {
			e := r.event(Overlooked, ply+1, p.Turn(), engine.CastlingSide(m.Reply[0]), "overlooked", course.WhenToCastle)
			e.Text = fmt.Sprintf("%s's %s on move %d overlooked the reply %s, with %s.", m.Before.Turn().Title(),
				m.Before.SAN(m.Played), m.Before.MoveNumber(), p.SAN(m.Reply[0]), explain.Landing(p, m.Reply[0]))
			story = append(story, e)
		}
	}
	slices.SortStableFunc(story, func(a, b Event) int {
		return cmp.Or(cmp.Compare(a.Plies, b.Plies), cmp.Compare(slices.Index(tellingOrder, a.Kind), slices.Index(tellingOrder, b.Kind)))
	})
	return story
}

func (r *Review) event(kind EventKind, plies int, c engine.Color, side variants.Side, title, lesson string) Event {
	name := r.positions[0].Variant().CastlingName(side)
	return Event{Kind: kind, Plies: plies, Color: c, Side: side, Title: name + " " + title, Lesson: lesson}
}

// lifeOf follows one right from the start: when it could first be used, and how it ended.
func (r *Review) lifeOf(c engine.Color, side variants.Side) (life []Event) {
	start := r.positions[0]
	name, landing := start.Variant().CastlingName(side), landingLesson(start.Variant())
	loss, lost := lessons.RightLost(start, r.played(len(r.Moves)), c, side)
	held := r.positions
	if lost {
		held = held[:loss.Ply+1]
	}
	first := slices.IndexFunc(held, func(p engine.Position) bool { return p.Turn() == c && p.Castling(c, side).Legal() })
	if first >= 0 {
		e, p := r.event(eventFirstLegal, first, c, side, "first legal", landing), held[first]
		castling, _ := p.CastlingMove(side)
		e.Text = fmt.Sprintf("%s could first castle %s on move %d, with %s.", c.Title(), name, p.MoveNumber(), explain.Landing(p, castling))
		life = append(life, e)
	}

	last := held[len(held)-1]
	end := r.event(eventUnused, len(r.Moves), c, side, "never used", course.WhenToCastle)
	end.Text = fmt.Sprintf("%s still had the right to %s after the last move.", c.Title(), name)
	switch castling, _ := last.CastlingMove(side); {
	case lost && loss.Castled && castling == r.Moves[loss.Ply].Played:
		end = r.event(eventCastled, loss.Ply+1, c, side, "played", landing)
		end.Text = fmt.Sprintf("%s castled %s on move %d, with %s.", c.Title(), name, last.MoveNumber(), explain.Landing(last, castling))
	case lost:
		end = r.event(RightLost, loss.Ply+1, c, side, "lost", course.ForRule(engine.NoRight))
		end.Text = fmt.Sprintf("%s That ended %s's right to %s.", loss.Text, c.Title(), name)
		if loss.Castled {
			end.Text = fmt.Sprintf("Castling the other way ended %s's right to %s.", c.Title(), name)
		}
	}
	if first < 0 {
		end.Text += " It was never legal."
		if faults := last.Castling(c, side).Faults; len(faults) > 0 && end.Kind == eventUnused {
			end.Text, end.Lesson = end.Text+" "+faults[0].Text, course.ForRule(faults[0].Rule)
		}
	}
	return append(life, end)
}

// landingLesson teaches where a variant's castlings land.
func landingLesson(v *variants.Variant) string {
	switch {
	case practice.LandsAsUsual(v):
		return course.Landing
	case v.Files() > engine.Ranks:
		return "wide-castling"
	}
	return course.ForRule(engine.NoRoom)
}

// MoveNumber is the number of the move that an event speaks of.
func (r *Review) MoveNumber(e Event) int {
	if e.Kind == eventFirstLegal {
		return r.positions[e.Plies].MoveNumber()
	}
	return r.positions[r.MoveOf(e)].MoveNumber()
}

// MoveOf is the index of the move that an event speaks of: the one just made, or the one to be
// chosen. A castling that is first legal after the last move belongs to that move.
func (r *Review) MoveOf(e Event) int {
	if e.Kind == eventFirstLegal || e.Kind == Missed {
		return min(e.Plies, len(r.Moves)-1)
	}
	return e.Plies - 1
}

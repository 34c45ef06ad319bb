// Package route names the places that the program can be sent to. A command opens a route, and a
// screen leads to another by one, so that no screen imports another. The screens and the
// line-by-line mode each have their own way to show every route.
package route

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// A Route is one of the types in this package.
type Route interface{ isRoute() }

// Menu is the main menu.
type Menu struct{}

// NewGame is the form that sets up a game. With a Position, it offers to play from there.
type NewGame struct{ Position engine.Position }

// Resume continues a saved game, or the latest unfinished one if File is empty.
type Resume struct{ File string }

// Library lists the saved games.
type Library struct{}

// View replays a game of a PGN file. Game counts from 1, and 0 lets the player pick.
type View struct {
	File string
	Game int
}

// Review goes through a game with an engine: the one in Start and Moves if Start is set, and
// otherwise the one in File. Game counts from 1, and 0 lets the player pick.
type Review struct {
	File string
	Game int
	// Start, Moves and Names serve a game that is not, or could not be, saved.
	Start engine.Position
	Moves []engine.Move
	Names [2]string
	// Analyst is "uci:PATH", or empty for the one in the settings.
	Analyst string
	Learner string
}

// Learn is the course. Lesson is an id or the path of a lesson file, or empty for the list.
// An empty Learner means the one who was here last.
type Learn struct{ Lesson, Learner string }

// Puzzles is practice. A nil Variant and an empty Kind leave the choice to the learner.
type Puzzles struct {
	Learner string
	Variant *variants.Variant
	Kind    string
}

// Progress shows what a learner has mastered.
type Progress struct{ Learner string }

// Editor is the position editor. The zero Position means the classical start in Chess960.
type Editor struct{ Position engine.Position }

// Dice rolls a start step by step, and goes on to the route that Then gives for it.
// Without Then, it offers a new game from that start.
type Dice struct {
	Variant *variants.Variant
	Method  *variants.Method
	Then    func(variants.Start) Route
}

// Odds charts the odds of the dice methods.
type Odds struct{}

// Starts browses the starts of a variant, Chess960 if nil.
type Starts struct{ Variant *variants.Variant }

// Settings is the settings screen.
type Settings struct{}

func (Menu) isRoute()     {}
func (NewGame) isRoute()  {}
func (Resume) isRoute()   {}
func (Library) isRoute()  {}
func (View) isRoute()     {}
func (Review) isRoute()   {}
func (Learn) isRoute()    {}
func (Puzzles) isRoute()  {}
func (Progress) isRoute() {}
func (Editor) isRoute()   {}
func (Dice) isRoute()     {}
func (Odds) isRoute()     {}
func (Starts) isRoute()   {}
func (Settings) isRoute() {}

// IsMenu reports whether a route leads to the main menu, which is reached by closing all that covers it.
func IsMenu(to Route) bool {
	_, is := to.(Menu)
	return is
}

package route

import (
	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/app/setup"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/variants"
)

// A Route is one of the types in this package.
type Route interface{ isRoute() }

type (
	// Menu is the main menu, which is reached by closing all that covers it.
	Menu struct{}

	// NewGame is the form that sets up a game. With a Position, it offers to play from there.
	NewGame struct{ Position engine.Position }

	// Play is a new game. Unless AtOnce is set, its clocks wait for a key.
	Play struct {
		Setup  setup.Game
		AtOnce bool
	}

	// Resume continues a saved game, or the latest unfinished one if File is empty.
	// PlayOn takes back a computer's resignation. A game ForEvent has no rematch, and leads back to its event.
	Resume struct {
		File             string
		PlayOn, ForEvent bool
	}

	// Library lists the saved games.
	Library struct{}

	// Study is the study board, with a game of a file on it. Game counts from 1, and 0 lets the player pick.
	// The zero value is the latest new study that was left unsaved, or else an empty board.
	Study struct {
		// At, in place of a file, is a new study: a copy of that node's tree, with the node on the board.
		At *movetree.Node
		// Tags and PlayStart are those of a new study. It opens with any draft that was begun from just the
		// same, unless Afresh is set.
		Tags      pgn.Tags
		PlayStart *variants.PlayStart
		Afresh    bool
		// Draft, in place of a file, is the path of a study's unsaved changes.
		Draft string
		// Greeting is said as it opens, unless it has news of a draft.
		Greeting string

		File pgnfile.File
		Game int
		// Index is what has been listed of the file so far, or nil.
		Index *pgnfile.Index
		// Review sets an engine to work at once. Analyst is "uci:PATH", or empty for the one in the settings.
		Review           bool
		Analyst, Learner string
	}

	// Learn is the course. Lesson is an id or the path of a lesson file, or empty for the contents.
	// Here and below, an empty Learner means the one who was here last.
	Learn struct{ Lesson, Learner string }

	// Lesson is Learn for a lesson that has been read already, as one from a pipe can be only once.
	Lesson struct {
		Lesson  *course.Lesson
		Learner string
		// FromContents is set if the course's contents are what it opens over.
		FromContents bool
	}

	// Puzzles is practice. A nil Variant and an empty Kind leave the choice to the learner.
	Puzzles struct {
		Learner string
		Variant *variants.Variant
		Kind    string
		// Theme is one of the combinations', and Daily asks for the day's puzzle.
		Theme string
		Daily bool
	}

	// Drill is puzzles without end, of one kind or mixed.
	Drill struct {
		Learner string
		Variant *variants.Variant
		Kind    puzzle.Kind
		// Theme is one of the combinations'. Daily begins with the day's puzzle.
		Theme string
		Daily bool
	}

	// Rating shows a learner's puzzle rating.
	Rating struct{ Learner string }

	// Sprint is a race through puzzles.
	Sprint struct{ Learner string }

	// Progress shows what a learner has mastered.
	Progress struct{ Learner string }

	// Learners is the class. The host's ChosenLearner says whom to go on with, once one is chosen or the
	// Current one is renamed or removed.
	Learners struct{ Current string }

	// Editor is the position editor. The zero Position means the classical start in Chess960.
	Editor struct{ Position engine.Position }

	// Dice rolls a start step by step, and goes on to the route that Then gives for it. What it leaves
	// out is Chess960, Die6tart and a new game from that start. With Keep, it hands that the start and closes.
	Dice struct {
		Variant *variants.Variant
		Method  *variants.Method
		Then    func(variants.Start) Route
		Keep    func(variants.Start)
	}

	// Odds gives the odds of the dice methods.
	Odds struct{}

	// Starts is the atlas, open at a start or else at the classical one.
	Starts struct {
		Start  variants.Start
		Order  atlas.Order
		Filter string
	}

	// Settings changes the settings.
	Settings struct{}
)

func (Menu) isRoute()     {}
func (NewGame) isRoute()  {}
func (Play) isRoute()     {}
func (Resume) isRoute()   {}
func (Library) isRoute()  {}
func (Study) isRoute()    {}
func (Learn) isRoute()    {}
func (Lesson) isRoute()   {}
func (Puzzles) isRoute()  {}
func (Drill) isRoute()    {}
func (Rating) isRoute()   {}
func (Sprint) isRoute()   {}
func (Progress) isRoute() {}
func (Learners) isRoute() {}
func (Editor) isRoute()   {}
func (Dice) isRoute()     {}
func (Odds) isRoute()     {}
func (Starts) isRoute()   {}
func (Settings) isRoute() {}

// IsMenu reports whether a route leads to the main menu.
func IsMenu(to Route) bool {
	_, is := to.(Menu)
	return is
}

package plain

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
)

func gameVoice(d *dialogue, s *play.Session) voice {
	var soFar string
	if g := s.Game(); g.Plies() > 0 {
		soFar = "So far: " + s.Letters().Show(movetree.Written(g.PositionAt(0), g.Moves()))
	}
	return voice{
		sketch:  func() string { return placements(s.Game()) },
		intro:   loading(s),
		reads:   s.Letters().Show("Say a move, such as e4, Nf3 or O-O, or a file letter while placing."),
		heading: func() []string { return append(table(s), soFar) },
		state: func() []string {
			return slices.Concat([]string{s.Opening()}, warnings(s), adjustments(s), analysis(s), []string{awaited(s)})
		},
		heard: func(string) {
			soFar = ""
			if s.Hold() != play.NotHeld {
				s.Wake()
				d.say("The clocks are running.")
			}
		},
		readouts: func() []session.Command {
			return []session.Command{readout("clocks", "", "the time left", func(string) string { return clocks(s) }).Or("clock", "time")}
		},
	}
}

func loading(s *play.Session) string {
	if s.Loading() == "" {
		return ""
	}
	return "Waiting for " + s.Loading() + " to load."
}

// table introduces the game, and gives its start's card until the first move.
func table(s *play.Session) []string {
	g := s.Game()
	title := g.Variant().Title() + ", by Play&Start"
	if !g.Placing() && !g.Record().PlayStart {
		title = text.Title(g.PositionAt(0))
	}
	said := []string{title + ". Say help to hear what you can say."}
	for c := range engine.Color(2) {
		said = append(said, fmt.Sprintf("%s: %s, %s.", c.Title(), cmp.Or(s.Player(c).Title(), "a person"), text.Control(g.Control(c))))
	}
	if start, ok := s.UntouchedStart(); ok {
		said = append(said, s.Letters().Show(text.Card(start)))
	}
	return said
}

func warnings(s *play.Session) (said []string) {
	if err := s.SaveError(); err != nil {
		said = append(said, "Warning: "+words.Sentence(err.Error())+" Play goes on, and saving will be tried again.")
	}
	for _, c := range s.Humans() {
		if s.LowOnTime(c) && !s.Game().Outcome().Over() {
			said = append(said, c.Title()+" is low on time.")
		}
	}
	if s.Lesson() != "" {
		said = append(said, "Say learn for the lesson on that rule.")
	}
	return said
}

func adjustments(s *play.Session) (said []string) {
	if g := s.Game(); !g.Placing() && !g.Outcome().Over() {
		for _, swap := range text.Adjustments(g.Position()) {
			said = append(said, g.Turn().Title()+"'s Bishop Adjustment "+s.Letters().Show(swap)+".")
		}
	}
	return said
}

func analysis(s *play.Session) (said []string) {
	lines, _ := s.Analysis()
	for _, line := range lines {
		p := s.Board().At.Position
		said = append(said, fmt.Sprintf("%s for White: %s", computer.ForWhite(p, line.Score), text.SpokenLine(p, line.Moves)))
	}
	return said
}

// awaited says what the game is waiting for.
func awaited(s *play.Session) string {
	switch g := s.Game(); {
	case g.Outcome().Over():
		return text.Status(g) + " " + session.Offers(s)
	case s.Hold() != play.NotHeld:
		return "The clocks are stopped until you say something."
	case g.Placing():
		return fmt.Sprintf("%s places the %s. %s %s", g.Turn().Title(), play.NextPiece(g).Kind(), g.PlayStart().Rule(), text.StartsLeft(g.PlayStart()))
	case s.LookingBack():
		return "You are looking back. Say end to return to the game."
	default:
		return text.Status(g)
	}
}

func clocks(s *play.Session) (said string) {
	for c := range engine.Color(2) {
		left := "no clock"
		if len(s.Game().Control(c)) > 0 {
			left = text.Duration(s.Game().Clock(c, s.Now()).Left)
		}
		said += c.Title() + " has " + left + ".\n"
	}
	return said
}

func placements(g *game.Game) string {
	white, black := g.PlayStart().Ranks()
	said := spokenRank(g.Turn(), [...]string{white, black}[g.Turn()])
	for _, c := range play.PlannedCastlings(g, g.Turn()) {
		if c.King.To != engine.NoSquare {
			said += "\n" + c.Name + ": " + text.Route(c)
		}
	}
	return said
}

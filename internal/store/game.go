package store

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/pgnfile"
)

// A SavedGame is all that is kept of a game.
type SavedGame struct {
	Record       game.Record
	White, Black Player
	// Date is when the game began, or zero if that is not known.
	Date         time.Time
	Opening, ECO string
	// Help tells of the engine's help that the players agreed to.
	Help string
}

// A Player is one side of a saved game. Either field may be empty.
type Player struct {
	Name string
	// Who is who plays, as --white takes it: "human", "computer:3" or "uci:PATH".
	Who string
}

// gameFormat is the version of what the tags below mean.
const gameFormat = 1

const (
	formatTag          = "BackrankFormat"
	reasonTag          = "BackrankReason"
	helpTag            = "BackrankHelp"
	spentTag           = "BackrankSpent"
	placementClocksTag = "BackrankPlacementClocks"
	dateLayout         = "2006.01.02"
)

// These name a colour's own tags, such as BackrankWhite and BackrankWhiteClock.
func whoTag(c engine.Color) string     { return "Backrank" + c.Title() }
func controlTag(c engine.Color) string { return whoTag(c) + "Clock" }
func givenTag(c engine.Color) string   { return whoTag(c) + "Given" }

// PGN returns the game as it would be saved.
func (s SavedGame) PGN() (*pgn.Game, error) { return s.over(&pgn.Game{}) }

// over returns the game with the other tags of an earlier version of it, and that version's
// annotations of the moves that they share.
func (s SavedGame) over(earlier *pgn.Game) (*pgn.Game, error) {
	r := s.Record
	g := &pgn.Game{
		Tags: slices.Clone(earlier.Tags), Variant: cmp.Or(r.Variant, r.Start.Variant()), Start: r.Start,
		Result: cmp.Or(string(r.Outcome.Result), pgn.Unfinished), Main: pgn.Line{Before: earlier.Main.Before},
	}
	if r.PlayStart {
		built, err := g.Variant.PlayStart()
		for i := 0; err == nil && i < len(r.Placements); i++ {
			built, err = built.Place(r.Placements[i].File)
		}
		if err != nil {
			return nil, err
		}
		g.PlayStart = &built
	}
	shared := sharedPlies(earlier, r)
	for i, played := range r.Moves {
		ply := pgn.Ply{Move: played.Move}
		if i < shared {
			ply = earlier.Main.Plies[i]
		}
		if len(r.Controls[mover(r.Start, i)]) > 0 {
			ply.Comment = ply.Comment.WithCommand("clk", formatClock(played.Clock))
		}
		g.Main.Plies = append(g.Main.Plies, ply)
	}
	s.describe(&g.Tags)
	return g, nil
}

func mover(start engine.Position, ply int) engine.Color {
	return start.Turn() ^ engine.Color(ply%2)
}

// sharedPlies counts the moves with which both a file's game and a record begin.
func sharedPlies(g *pgn.Game, r game.Record) int {
	n := 0
	for g.Start == r.Start && n < min(len(g.Main.Plies), len(r.Moves)) && g.Main.Plies[n].Move == r.Moves[n].Move {
		n++
	}
	return n
}

// describe sets the tags that are ours to keep true.
func (s SavedGame) describe(tags *pgn.Tags) {
	r := s.Record
	tags.Set(formatTag, strconv.Itoa(gameFormat))
	tags.Set("PlyCount", strconv.Itoa(len(r.Moves)))
	tags.Set("Event", cmp.Or(tags.Get("Event"), "Backrank game"))
	if !s.Date.IsZero() && tags.Get("Date") == "" {
		tags.Set("Date", s.Date.Format(dateLayout))
		tags.Set("Time", s.Date.Format(time.TimeOnly))
	}
	for c, player := range [...]Player{engine.White: s.White, engine.Black: s.Black} {
		tags.Set(engine.Color(c).Title(), player.Name)
		tags.Set(whoTag(engine.Color(c)), player.Who)
	}
	// Another program may have named an opening that our book lacks.
	if s.ECO != "" || len(r.Moves) == 0 {
		tags.Set("Opening", s.Opening)
		tags.Set("ECO", s.ECO)
	}
	tags.Set(helpTag, s.Help)
	tags.Set(reasonTag, string(r.Outcome.Reason))
	switch {
	case r.Outcome.Reason == game.TimeForfeit:
		tags.Set("Termination", "time forfeit")
	case r.Outcome.Reason != "":
		tags.Set("Termination", "normal")
	case !r.Outcome.Over():
		tags.Set("Termination", "")
	}
	describeClocks(tags, r)
}

// SavedGameOf reads a game's record from its PGN. A game that Backrank did not save has no clocks.
func SavedGameOf(g *pgn.Game) (SavedGame, error) {
	player := func(c engine.Color) Player { return Player{pgnfile.Known(g.Tags, c.Title()), g.Tags.Get(whoTag(c))} }
	s := SavedGame{
		Record: game.Record{Variant: g.Variant, Start: g.Start, PlayStart: g.PlayStart != nil, Outcome: outcomeOf(g)},
		White:  player(engine.White), Black: player(engine.Black),
		Date: dateOf(g.Tags), Opening: pgnfile.Known(g.Tags, "Opening"), ECO: pgnfile.Known(g.Tags, "ECO"), Help: g.Tags.Get(helpTag),
	}
	if g.PlayStart != nil {
		for _, file := range g.PlayStart.Files() {
			s.Record.Placements = append(s.Record.Placements, game.Placement{File: file})
		}
	}
	for _, ply := range g.Main.Plies {
		s.Record.Moves = append(s.Record.Moves, game.Ply{Move: ply.Move})
	}
	return s, readClocks(g, &s.Record)
}

// Played says who played a game that was saved here, as [Player] does, and why it ended.
func Played(tags pgn.Tags) (who [2]string, reason game.Reason) {
	return [2]string{tags.Get(whoTag(engine.White)), tags.Get(whoTag(engine.Black))}, game.Reason(tags.Get(reasonTag))
}

// ForgetEnding removes the tags that say how a game ended, for one whose result has been changed.
func ForgetEnding(tags *pgn.Tags) {
	tags.Set(reasonTag, "")
	tags.Set("Termination", "")
}

func outcomeOf(g *pgn.Game) game.Outcome {
	if g.Result == pgn.Unfinished {
		return game.Outcome{}
	}
	return game.Outcome{Result: game.Result(g.Result), Reason: game.Reason(g.Tags.Get(reasonTag))}
}

func dateOf(tags pgn.Tags) time.Time {
	day := tags.Get("Date")
	date, err := time.ParseInLocation(dateLayout+time.TimeOnly, day+tags.Get("Time"), time.Local)
	if err != nil {
		date, _ = time.ParseInLocation(dateLayout, day, time.Local)
	}
	return date
}

// checkFormat refuses a game whose tags a later version may mean differently.
func checkFormat(tags pgn.Tags) error {
	written := tags.Get(formatTag)
	if version, err := strconv.Atoi(written); written != "" && (err != nil || version > gameFormat) {
		return fmt.Errorf("%w (format %.9s)", ErrNewerGame, written)
	}
	return nil
}

package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/game"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/club"
	"github.com/backrank/backrank/internal/words"
)

// A board's game is an ordinary saved game, which knows nothing of its event. The event looks in it for
// the result, so that enters itself wherever and whenever the game is finished.

// recordPath keeps an event's file that someone sent from naming any file outside the library.
func (s *Store) recordPath(r club.Record) string {
	return filepath.Join(s.GamesDir(), filepath.Base(r.File))
}

func (s *Store) gameStamps(e *club.Event) string {
	var stamps strings.Builder
	for _, slot := range e.Recorded() {
		if info, err := os.Stat(s.recordPath(slot.Record)); err == nil {
			fmt.Fprint(&stamps, info.Size(), info.ModTime())
		}
	}
	return stamps.String()
}

func (s *Store) collectResults(e *club.Event) (did string, err error) {
	for _, slot := range e.Recorded() {
		text, err := readGameFile(s.recordPath(slot.Record))
		if err != nil {
			continue // the result can be entered by hand
		}
		result, err := club.ParseResult(text.game.Result)
		if was := slot.Record.Result; err == nil && result != was {
			slot.Record.Result = result
			// A game that is taken up again loses only the result that it gave.
			if result != club.Pending || slot.Result == was {
				entered, _ := e.Enter(slot.Fixture, result)
				did = words.Join(" ", did, entered)
			}
		}
	}
	return did, nil
}

// Begun reports whether a board has a saved game with a turn in it, and returns its path.
func (e Event) Begun(slot club.Slot) (path string, begun bool) {
	if slot.Record.File == "" {
		return "", false
	}
	path = e.File.store.recordPath(slot.Record)
	text, err := readGameFile(path)
	if err != nil {
		return path, exists(path) // opening it will say what is wrong
	}
	return path, len(text.game.Main.Plies) > 0 || text.game.PlayStart != nil && len(text.game.PlayStart.Files()) > 0
}

// Begin saves a game for a board, with the names and the event's tags, in place of one that was never begun.
// A scoresheet from the same start keeps that one, since there may be a draft of it.
func (f EventFile) Begin(fixture club.Fixture, record game.Record) (e Event, path string, err error) {
	e, _, err = f.Change(func(event *club.Event) (string, error) {
		slot, err := event.Slot(fixture)
		if err != nil {
			return "", err
		}
		old, begun := Event{File: f}.Begun(slot)
		text, err := readGameFile(old)
		if path = old; begun || err == nil && len(record.Controls[engine.White]) == 0 && !record.PlayStart && text.game.Start == record.Start {
			return "", nil
		} else if slot.Record.File != "" {
			if err := f.store.DeleteGame(old); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return "", err
			}
		}
		file := f.store.NewGameFile()
		defer file.Close()
		describeBoard(&file.latest.game.Tags, event, slot)
		err = file.Save(SavedGame{Record: record, White: Player{fixture.White, "human"}, Black: Player{fixture.Black, "human"}})
		path, slot.Record = file.Path(), club.Record{File: filepath.Base(file.Path())}
		return "", err
	})
	return e, path, err
}

func describeBoard(tags *pgn.Tags, e *club.Event, s club.Slot) {
	round := fmt.Sprint(s.Round)
	if e.TwoGames {
		round += fmt.Sprint(".", s.Index+1)
	}
	tags.Set("Event", e.Title)
	tags.Set("Site", cmp.Or(e.Place, tags.Get("Site")))
	tags.Set("Date", cmp.Or(tags.Get("Date"), strings.ReplaceAll(e.Rounds[s.Round-1].Date, "-", ".")))
	tags.Set("Round", round)
	tags.Set("Board", fmt.Sprint(s.Board+1))
	for c, number := range s.Sides {
		side, p := engine.Color(c).Title(), e.Players[number-1]
		tags.Set(side, p.Name)
		tags.Set(side+"Elo", p.RatingText())
		tags.Set(side+"Title", p.Title)
	}
}

// EventGames returns an event's games as one PGN, with the results that the event has. A game that was
// played and has no saved moves is there too, if its start is known. The notes name the others, and games whose moves are lost.
func (s *Store) EventGames(e *club.Event) (data []byte, notes []error, err error) {
	var out bytes.Buffer
	var startless []string
	for n := range e.Rounds {
		start, known := e.Start(n + 1)
		for _, slot := range e.Slots(n + 1) {
			var g *pgn.Game
			if slot.Record.File != "" {
				text, err := readGameFile(s.recordPath(slot.Record))
				if g = text.game; err != nil {
					notes = append(notes, fmt.Errorf("round %d, board %s has no moves: %w", n+1, e.Label(slot), err))
				}
			}
			switch {
			case g != nil:
			case !slot.Result.Marks()[0].Played():
				continue
			case known:
				g = &pgn.Game{Variant: start.Variant, Start: engine.NewPosition(start)}
			default:
				startless = append(startless, strconv.Itoa(n+1))
				continue
			}
			result, apart := slot.Result.PGN()
			if result != g.Result {
				g.Result = result
				ForgetEnding(&g.Tags)
			}
			g.Tags.Set("ArbiterResult", apart)
			describeBoard(&g.Tags, e, slot)
			if err := pgn.Write(&out, g); err != nil {
				return nil, nil, err
			}
		}
	}
	if out.Len() == 0 {
		return nil, nil, errors.New("the event has no game with moves, or with a result and a start")
	}
	if games := len(startless); games > 0 {
		notes = append(notes, fmt.Errorf("left out %s with no moves and no known start, in round %s", words.Count(games, "game"), words.And(slices.Compact(startless))))
	}
	return out.Bytes(), notes, nil
}

package plain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/backrank/backrank/internal/app/replay"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/userpath"
)

// pickFrom lists things ten at a time, narrows them by words, and returns the number of one, or 0.
func (d *dialogue) pickFrom(count int, label func(i int) string, matches func(i int, query string) bool) int {
	const page = 10
	for query, from := "", 0; ; {
		listed := 0
		for ; from < count && listed < page; from++ {
			if matches(from, query) {
				d.say(fmt.Sprintf("%d. %s", from+1, label(from)))
				listed++
			}
		}
		if listed == 0 {
			d.say("There are no more.")
		}
		line, ok := d.ask(fmt.Sprintf("Say a number from 1 to %d, words to look for, more, or back.", count))
		if !ok || strings.EqualFold(line, "back") {
			return 0
		}
		if number, _ := strconv.Atoi(line); number >= 1 && number <= count {
			return number
		}
		if line != "" && !strings.EqualFold(line, "more") {
			query, from = line, 0
		}
	}
}

// pickGame returns the number of the game that the player wants from a file, or 0 for none.
func (d *dialogue) pickGame(file replay.File) (int, error) {
	ctx, cancel := context.WithCancel(d.ctx)
	defer cancel()
	scan, err := file.Scan(ctx)
	if err != nil {
		return 0, err
	}
	entries, err := scan.Next(math.MaxInt)
	if err != nil {
		return 0, err
	} else if len(entries) == 1 {
		return 1, nil
	}
	return d.pickFrom(len(entries), func(i int) string {
		e := entries[i]
		return strings.Join(strings.Fields(fmt.Sprintln(replay.Players(e.White, e.Black)+",", e.Result, e.Event, e.Date)), " ")
	}, func(i int, query string) bool { return entries[i].Matches(query) }), nil
}

func (d *dialogue) library() error {
	for {
		choice, ok := d.choose("Say a number, or back.", []string{"Saved games", "Open a PGN file"})
		if !ok {
			return nil
		}
		if err := [...]func() error{d.pickSavedGame, d.openPGNFile}[choice](); err != nil {
			d.refuse(err)
		}
	}
}

func (d *dialogue) openPGNFile() error {
	if name, ok := d.ask("Which file?"); ok && name != "" {
		return d.open(route.View{File: userpath.Full(name)})
	}
	return nil
}

func (d *dialogue) pickSavedGame() error {
	games, err := d.store.Games()
	if err != nil || len(games) == 0 {
		return cmp.Or(err, errors.New("there are no saved games yet"))
	}
	number := d.pickFrom(len(games), func(i int) string { return savedLabel(games[i]) },
		func(i int, query string) bool { return replay.Matches(query, replay.SavedWords(games[i])) })
	if number == 0 {
		return nil
	}
	return d.useSavedGame(games[number-1])
}

func savedLabel(g *store.GameSummary) string {
	if g.Err != nil {
		return g.Err.Error() + "."
	}
	return fmt.Sprintf("%s, %s, %s. %s", replay.Players(g.White, g.Black), g.Variant.Title(), g.Modified.Format(time.DateOnly), replay.Standing(g))
}

func (d *dialogue) useSavedGame(g *store.GameSummary) error {
	options := []string{"Delete"}
	if g.Err == nil {
		options = slices.Insert(options, 0, "Replay", "Review", "Export")
	}
	if g.Err == nil && !g.Outcome.Over() {
		options = slices.Insert(options, 0, "Resume")
	}
	choice, ok := d.choose("What shall be done with it?", options)
	if !ok {
		return nil
	}
	switch options[choice] {
	case "Resume":
		return d.open(route.Resume{File: g.Path})
	case "Replay":
		return d.open(route.View{File: g.Path})
	case "Review":
		return d.open(route.Review{File: g.Path})
	case "Export":
		if name, ok := d.ask("To which file?"); ok && name != "" {
			path, err := store.ExportGames(name, []string{g.Path})
			if err != nil {
				return err
			}
			d.say("Exported to " + path + ".")
		}
	case "Delete":
		if d.confirm("Delete it for good?") {
			if err := d.store.DeleteGame(g.Path); err != nil {
				return err
			}
			d.say("Deleted.")
		}
	}
	return nil
}

package plain

import (
	"cmp"
	"fmt"

	"github.com/backrank/backrank/internal/app/library"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/study"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
)

// listVoice reads a list of games ten at a time, each with its number among them all.
func listVoice[T comparable](f *session.Finder[T], empty string, label func(T) string) voice {
	const page = 10
	from := 0
	next := func(string) (said string) {
		for listed := 0; from < len(f.All) && listed < page; from++ {
			if f.Matches(f.All[from], f.Filter) {
				said += fmt.Sprintf("%d. %s\n", from+1, label(f.All[from]))
				listed++
			}
		}
		return cmp.Or(said, "There are no more.")
	}
	var first string
	var count int
	return voice{
		reads: "Say a game's number, or words to look for.",
		state: func() []string {
			if first == "" || count != len(f.All) {
				from, count = 0, len(f.All)
				first = next("")
			}
			if count == 0 {
				return []string{empty}
			}
			return []string{first + fmt.Sprintf("Say a number from 1 to %d, words to look for, more, help or back.", count)}
		},
		again: func() { first = "" },
		readouts: func() []session.Command {
			return []session.Command{readout("more", "", "the next ten games", next).Short("")}
		},
	}
}

func libraryVoice(s *library.Session) voice {
	return listVoice(&s.Finder, "There are no saved games yet. Say open for any PGN file, or back.",
		func(g *library.Game) string { return text.SavedGame(g.GameSummary) })
}

func pickerVoice(s *study.Picker) voice {
	return listVoice(&s.Finder, "The file has no games.", func(number int32) string {
		e := s.Entry(number)
		return words.Join(" ", text.Players(e.White, e.Black)+",", e.Result, e.Event, e.Date)
	})
}

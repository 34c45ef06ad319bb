package plain

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/internal/app/clock"
	"github.com/backrank/backrank/internal/app/configure"
	"github.com/backrank/backrank/internal/app/dice"
	"github.com/backrank/backrank/internal/app/editor"
	"github.com/backrank/backrank/internal/app/library"
	"github.com/backrank/backrank/internal/app/menu"
	"github.com/backrank/backrank/internal/app/newgame"
	"github.com/backrank/backrank/internal/app/organise"
	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/starts"
	"github.com/backrank/backrank/internal/app/study"
)

// voiceFor returns the voice of a session.
func voiceFor(d *dialogue, s session.Session) voice {
	switch s := s.(type) {
	case *menu.Session:
		return menuVoice(s)
	case *library.Session:
		return libraryVoice(s)
	case *study.Picker:
		return pickerVoice(s)
	case *study.Session:
		return studyVoice(s)
	case *dice.Session:
		return diceVoice(s)
	case *dice.Odds:
		return oddsVoice(s)
	case *starts.Session:
		return startsVoice(s)
	case *clock.Session:
		return clockVoice(s)
	case *organise.Session:
		return eventVoice(s)
	case *organise.Projector:
		return projectorVoice(s)
	case *editor.Session:
		return editorVoice(s)
	case *configure.Session:
		return settingsVoice(s)
	case *newgame.Session:
		return newGameVoice(s)
	case *play.Session:
		return gameVoice(d, s)
	case school.Sitting:
		return quizVoice(s)
	case *school.Contents:
		return contentsVoice(s)
	case *school.Puzzles:
		return puzzlesVoice(s)
	case *school.Rating:
		return ratingVoice(s)
	case *school.Progress:
		return progressVoice(s)
	case *school.Learners:
		return learnersVoice(s)
	case session.Lister:
		return listingVoice(s)
	}
	panic(fmt.Sprintf("no voice reads %T", s)) // the test of every table opens every session
}

// readout returns a command that only tells something.
func readout(name, args, does string, tell func(args string) string) session.Command {
	return session.Phrase(name, args, does, func(args string) session.Reply { return session.Reply{Text: tell(strings.ToLower(args))} })
}

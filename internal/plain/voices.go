package plain

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/internal/app/newgame"
	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/app/session"
)

// voiceFor returns the voice of a session.
func voiceFor(d *dialogue, s session.Session) voice {
	switch s := s.(type) {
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
	case *school.Progress:
		return progressVoice(s)
	case *school.Learners:
		return learnersVoice(s)
	}
	panic(fmt.Sprintf("no voice reads %T", s)) // the test of every table opens every session
}

// readout returns a command that only tells something.
func readout(name, args, does string, tell func(args string) string) session.Command {
	return session.Phrase(name, args, does, func(args string) session.Reply { return session.Reply{Text: tell(strings.ToLower(args))} })
}

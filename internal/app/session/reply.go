package session

import (
	"errors"
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/internal/words"
)

// A Reply is what the player is told after something is done, and what only a front end can do.
type Reply struct {
	// Text is for everyone. Aloud comes before it, and is for those who cannot see what has changed.
	Text, Aloud string
	Tone        Tone
	// Err says why nothing was done.
	Err error

	// Copy goes to the screen's clipboard, and is printed in the dialogue in place of Text.
	Copy string
	Show Show
	// Guide opens the castling guide.
	Guide *Guide
	// Settings holds the player's new choices.
	Settings *settings.Settings

	// Go opens a route over this session, and Open a session that is ready. Close ends this one, so
	// with either of those it is replaced.
	Go    route.Route
	Open  Session
	Close bool
}

// In puts the reply's moves into another language's letters. A warning or an error quotes them as they were written.
func (r Reply) In(l engine.Letters) Reply {
	r.Aloud = l.Show(r.Aloud)
	if r.Tone != Warning {
		r.Text = l.Show(r.Text)
	}
	return r
}

// A Tone is the kind of news that a text brings. Graver is greater.
type Tone uint8

// The tones. Bad is that of an error.
const (
	Neutral Tone = iota
	Good
	Warning
	Bad
)

// A Show is something that each front end shows in its own way.
type Show uint8

// The things to show.
const (
	ShowHelp  Show = iota + 1
	ShowAgain      // what the session last showed, from its beginning
)

// Say replies with a sentence.
func Say(format string, args ...any) Reply { return Reply{Text: fmt.Sprintf(format, args...)} }

// Refuse replies with a clause that says why nothing was done.
func Refuse(clause string) Reply { return Reply{Err: errors.New(clause)} }

// Warn replies with something that went wrong without stopping the session. A nil error says nothing.
func Warn(err error) Reply {
	if err == nil {
		return Reply{}
	}
	return Reply{Tone: Warning, Text: words.Sentence(err.Error())}
}

// Done replies with good news, unless there is an error.
func Done(text string, err error) Reply {
	if err != nil {
		return Reply{Err: err}
	}
	return Reply{Tone: Good, Text: text}
}

// Copy replies with a text for the player to take away, unless there is an error.
func Copy(what, text string, err error) Reply {
	reply := Done("Sent "+what+" to the clipboard, if your terminal allows that.", err)
	if err == nil {
		reply.Copy = text
	}
	return reply
}

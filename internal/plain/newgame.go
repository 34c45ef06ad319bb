package plain

import (
	"strings"

	"github.com/backrank/backrank/internal/app/newgame"
	"github.com/backrank/backrank/internal/words"
)

// newGameVoice asks for the form's fields one by one.
func newGameVoice(s *newgame.Session) voice {
	var listed string // both players are chosen from one list, which is long
	return voice{
		intro: "A new game. Answer each question, or say begin to play with what is chosen.",
		reads: "Answer the question.",
		state: func() []string {
			f, rules := s.Field(), s.Variant().Summary()
			var choices []string
			for _, option := range f.Options {
				choices = append(choices, words.Join(" ", option.Title+".", option.About))
			}
			switch {
			case f.Typed:
				return []string{rules, listed, f.About}
			case f.ByLevel:
				listed = strings.Join(choices, "\n") + "\nSay a name, or a level's number."
				return []string{rules, listed}
			case s.Focus == 0:
				rules = ""
			}
			listed = ""
			return []string{rules, numbered(choices)}
		},
		again:  func() { listed = "" },
		prompt: func() string { return s.Field().Question + " An empty line keeps " + s.Field().Keeps() + "." },
	}
}

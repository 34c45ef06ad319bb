package plain

import (
	"strings"

	"github.com/backrank/backrank/internal/app/newgame"
)

// newGameVoice asks for the form's fields one by one.
func newGameVoice(s *newgame.Session) voice {
	return voice{
		intro: "A new game. Answer each question, or say begin to play with what is chosen.",
		reads: "Answer the question.",
		state: func() []string {
			f := s.Field()
			var choices []string
			for _, option := range f.Options {
				choices = append(choices, strings.TrimSpace(option.Title+". "+option.About))
			}
			switch {
			case f.Typed:
				return []string{s.Variant().Summary(), f.About}
			case s.Focus == 0:
				return []string{numbered(choices)}
			}
			return []string{s.Variant().Summary(), numbered(choices)}
		},
		prompt: func() string { return s.Field().Question + " An empty line keeps " + s.Field().Keeps() + "." },
	}
}

package pgn

import (
	"errors"
	"strings"

	"github.com/backrank/backrank/engine"
)

// advise adds to a move's refusal what may be wrong with the way that the whole file is being read.
func advise(err error, p *engine.Position, l engine.Letters) error {
	refusal, ok := errors.AsType[*engine.MoveError](err)
	switch {
	case !ok:
	case strings.ContainsFunc(refusal.Text, isMisdecoded):
		refusal.Reason = "the file may need --encoding, such as windows-1251"
	case errors.Is(err, engine.ErrIllegal):
		for _, other := range engine.AllLetters() {
			if _, err := p.ParseMoveIn(other, refusal.Text); err == nil && other != l {
				refusal.Reason += "; in " + other.Language() + " it is legal, which needs --letters " + other.String()
				break
			}
		}
	}
	return err
}

// isMisdecoded reports whether a letter is one that no notation has, but that Latin-1 makes of
// another alphabet's.
func isMisdecoded(r rune) bool { return r >= 'À' && r <= 'ÿ' && r != '×' }

package play

import (
	"slices"

	"github.com/backrank/backrank/engine/game"
)

// A Word is something other than a move that a player can type.
type Word struct {
	Name, Does string

	synonyms []string
	when     phase
	do       func(s *Session, rest string) Reply
}

// A phase is when a word makes sense.
type phase uint8

const (
	always phase = iota
	during
	after
)

func asking(action Action) func(*Session, string) Reply {
	return func(*Session, string) Reply { return Reply{Action: action} }
}

// vocabulary lists the words. None can be read as a move.
func vocabulary() []Word {
	return []Word{
		{"undo", "take back a turn", []string{"takeback"}, always, (*Session).undo},
		{"hint", "piece, then move", nil, during, (*Session).giveHint},
		{"draw", "offer a draw", nil, during, (*Session).offerDraw},
		{"claim", "claim a draw", nil, during, func(s *Session, _ string) Reply { return s.conclude(s.game.Claim(s.host.Now())) }},
		{"resign", "give up the game", nil, during, (*Session).resign},
		{"pause", "stop the clocks", nil, during, func(s *Session, _ string) Reply { s.Pause(); return Reply{} }},
		{"rematch", "same start again", nil, after, func(s *Session, _ string) Reply { return s.rematch(true) }},
		{"new", "from a new start", nil, after, func(s *Session, _ string) Reply { return s.rematch(false) }},
		{"review", "go over the game", nil, after, asking(OpenReview)},
		{"flip", "turn the board", nil, always, asking(Flip)},
		{"analysis", "best lines, on/off", []string{"analyse", "analyze"}, always, (*Session).toggleAnalysis},
		{"guide", "the castling guide", []string{"castle", "castling"}, always, asking(ShowGuide)},
		{"learn", "open the lessons", []string{"lesson"}, always, (*Session).learn},
		{"fen", "copy the position", nil, always, asking(CopyFEN)},
		{"pgn", "copy the game", nil, always, asking(CopyPGN)},
		{"help", "every key and word", []string{"?"}, always, asking(ShowHelp)},
		{"menu", "save and leave", []string{"leave", "back", "quit", "exit"}, always, asking(Leave)},
	}
}

func wordNamed(name string) (Word, bool) {
	words := vocabulary()
	i := slices.IndexFunc(words, func(w Word) bool { return w.Name == name || slices.Contains(w.synonyms, name) })
	if i < 0 {
		return Word{}, false
	}
	return words[i], true
}

// Words lists the words that make sense now.
func (s *Session) Words() []Word {
	return slices.DeleteFunc(vocabulary(), func(w Word) bool { return !s.allows(w) })
}

func (s *Session) allows(w Word) bool {
	return w.when == always || (w.when == after) == s.game.Outcome().Over()
}

func (s *Session) say(w Word, rest string) Reply {
	switch {
	case s.allows(w):
		return w.do(s, rest)
	case w.when == during:
		return Reply{Err: game.ErrOver}
	}
	return refusal("that must wait until the game is over")
}

// learn holds a game that would otherwise go on while the lesson covers it.
func (s *Session) learn(string) Reply {
	if s.Timed() || len(s.Humans()) == 0 {
		s.Pause()
	}
	return Reply{Action: OpenLesson}
}

package study

import (
	"cmp"
	"errors"
	"strings"
	"unicode"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// placedFiles matches the turns of a Play&Start.
var placedFiles = words.Pattern(`^[a-j](?:[ ,]+[a-j])+$`)

// startOf reads a start: its number, its letters, a FEN, "random" or the files of a Play&Start. The name of a
// variant may come first.
func (s *Session) startOf(line string) (engine.Position, *variants.PlayStart, error) {
	v, isFEN := s.Game.Variant, strings.Count(line, "/") > 1
	first, rest, _ := strings.Cut(line, " ")
	if chosen, err := variants.Named(first); err == nil && strings.ContainsFunc(first, unicode.IsLetter) {
		v, line = chosen, strings.TrimSpace(rest)
	} else if v.Count() == 1 && line != "" && !isFEN {
		v = variants.All()[0] // whoever names a start wants a variant that has several
	}
	var built *variants.PlayStart
	start, err := v.Default(), error(nil)
	switch lower := strings.ToLower(line); {
	case line == "":
	case isFEN:
		p, err := engine.ParseFEN(v, line)
		return p, nil, err
	case lower == "random":
		start = v.Random(s.Random)
	case placedFiles().MatchString(lower):
		start, built, err = place(v, lower)
	default:
		start, err = v.Parse(line)
	}
	if err != nil {
		return engine.Position{}, nil, err
	}
	return engine.NewPosition(start), built, nil
}

func place(v *variants.Variant, files string) (variants.Start, *variants.PlayStart, error) {
	built, err := v.PlayStart()
	if err == nil {
		built, err = built.Follow(files)
	}
	if err != nil {
		return variants.Start{}, nil, err
	}
	start, done := built.Start()
	if !done {
		err = errors.New("those placements stop short of a whole start")
	}
	return start, &built, err
}

// setUp changes where the game starts, and keeps the moves that are legal from there.
func (s *Session) setUp(line string) session.Reply {
	start, built, err := s.startOf(line)
	switch {
	case err != nil:
		return session.Reply{Err: err}
	case s.at == nil:
		return session.Refuse("this game stopped during Play&Start; say new for a board of your own")
	}
	return s.change(func(next *pgn.Game) (session.Reply, bool) {
		if next.Variant, next.PlayStart = start.Variant(), built; start != next.Start {
			next.Tags.Set("ECO", "")
			next.Tags.Set("Opening", "")
		}
		return s.mended("The game starts from "+cmp.Or(startName(start), "this position")+".", s.at.Restart(start)), true
	})
}

func startName(p engine.Position) string {
	if _, isStart := p.Start(); isStart {
		return text.Title(p)
	}
	return ""
}

// another leaves this study for an empty board.
func (s *Session) another(line string) session.Reply {
	start, built, err := s.startOf(line)
	if err != nil {
		return session.Reply{Err: err}
	}
	to := route.ToStudy(start)
	to.PlayStart, to.Afresh = built, true
	return session.Reply{Go: to, Close: true}
}

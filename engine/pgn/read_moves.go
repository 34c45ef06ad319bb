package pgn

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"sync"

	"github.com/backrank/backrank/engine"
)

// readMoves reads the main line in the first language that it can be played in, or else in the one
// that gets furthest.
func (r *Reader) readMoves(start engine.Position) Line {
	if len(r.Letters) <= 1 {
		r.letters = cmp.Or(r.Letters...)
		return r.readLine(start)
	}
	r.keeping = true
	defer func() { r.keeping, r.since = false, nil }()
	before, comment := *r, slices.Clone(r.comment)
	readIn := func(l engine.Letters) Line {
		r.moveBack(before.window)
		r.token, r.previous, r.previousLine, r.progress = before.token, before.previous, before.previousLine, before.progress
		r.previousEnd, r.letters, r.comment = before.previousEnd, l, slices.Clone(comment)
		return r.readLine(start)
	}
	best, most := r.Letters[0], 0
	for _, l := range r.Letters {
		if line := readIn(l); r.flaw == nil || r.fault != nil {
			return line
		}
		if r.plies > most {
			best, most = l, r.plies
		}
	}
	return readIn(best)
}

// mainLines holds room to grow a main line in, so that a game allocates its own only once, in a folder of
// short files as in one long file.
var mainLines = sync.Pool{New: func() any { return new([]Ply) }}

// readLine reads moves from a position up to the end of the game or variation, or the first fault.
func (r *Reader) readLine(p engine.Position) Line {
	var line Line
	var room *[]Ply
	if r.depth == 0 {
		room = mainLines.Get().(*[]Ply)
		line.Plies = (*room)[:0]
	}
	before := p
	for goesOn := true; goesOn && r.fault == nil && !r.atGameEnd() && r.withinSize(); {
		switch t := &r.token; t.kind {
		case wordToken:
			goesOn = r.readWord(&before, &p, &line)
		case commentToken:
			r.gather(t.text)
		case glyphToken:
			r.readGlyph(&line)
		case prefixToken:
			r.glyphs = withGlyphs(r.glyphs, glyphsBySymbol[t.text])
		case openToken:
			goesOn = r.readVariation(&before, &line)
		case closeToken:
			if goesOn = false; r.depth == 0 {
				r.cutShort(t.line, "", errors.New("a ) closes no variation"))
			}
		case faultToken:
			if goesOn = false; t.text == neverClosed {
				r.cutShort(t.line, "", errors.New(t.text))
			} else {
				r.refuse(t.line, errors.New(t.text))
			}
		}
		if goesOn {
			r.advance()
		}
	}
	r.attachComment(&line)
	if n := len(line.Plies); n > 0 {
		line.Plies[n-1].Glyphs = withGlyphs(line.Plies[n-1].Glyphs, r.glyphs...)
	}
	if r.glyphs = nil; room != nil {
		*room, line.Plies = line.Plies, append([]Ply(nil), line.Plies...)
		mainLines.Put(room)
	}
	return line
}

// readVariation reads from an opening bracket up to its closing one, and reports whether there was one.
func (r *Reader) readVariation(from *engine.Position, line *Line) bool {
	opened, outer := r.token.line, r.depth
	switch {
	case len(line.Plies) == 0:
		r.cutShort(opened, "", errors.New("a variation stands before any move that it could replace"))
		return false
	case r.depth == maxNesting:
		r.refuse(opened, errors.New("variations are nested deeper than the limit of 200"))
		return false
	}
	waiting := r.comment
	r.comment, r.glyphs = nil, nil
	r.depth++
	r.advance()
	variation := r.readLine(*from)
	if r.fault != nil {
		return false
	}
	for ; !r.atGameEnd() && (r.token.kind != closeToken || r.depth > outer+1) && r.withinSize(); r.advance() {
		r.countBracket()
	}
	closed := r.token.kind == closeToken
	if r.depth = outer; !closed && r.flaw == nil {
		r.cutShort(opened, "", errors.New("the variation that begins here has no closing )"))
	}
	if r.comment = waiting; len(variation.Plies) == 0 {
		r.gather(string(variation.Before))
		return closed
	}
	r.attachComment(line)
	last := &line.Plies[len(line.Plies)-1]
	last.Variations = append(last.Variations, variation)
	return closed
}

// readWord plays a move with its marks, or reads marks that stand alone. It reports whether the line can go on.
func (r *Reader) readWord(before, p *engine.Position, line *Line) bool {
	text, marks := splitMarks(r.token.text)
	if text != "" {
		if r.stillPlacing {
			r.refuse(r.token.line, errors.New("there are moves, but the Placements tag stops short of a whole start"))
			return false
		}
		m, err := parseMove(p, r.letters, text)
		if err != nil {
			r.cutShort(r.token.line, moveNumber(p), advise(err, p, r.letters))
			return false
		}
		if r.plies++; r.plies > maxPlies {
			r.refuse(r.token.line, errors.New("the game has more than the limit of 250,000 moves"))
		}
		r.attachComment(line)
		line.Plies = append(line.Plies, Ply{Move: m, Glyphs: r.glyphs})
		*before, r.glyphs, r.previous = *p, nil, wordToken
		play(p, m)
	}
	if marks != "" && marks != "+" {
		if glyphs, ok := readMarks(marks); ok {
			r.addGlyphs(line, glyphs...)
		} else {
			r.keepUnknownSign(marks)
		}
	}
	return true
}

func parseMove(p *engine.Position, l engine.Letters, text string) (engine.Move, error) {
	if l == (engine.Letters{}) {
		if m, ok := quickMove(p, text); ok {
			return m, nil
		}
	}
	switch {
	case !isNullMove(text):
		return p.ParseMoveIn(l, text)
	case p.InCheck():
		return 0, &engine.MoveError{Err: engine.ErrIllegal, Text: text, Reason: "a player in check cannot pass"}
	}
	return engine.NullMove, nil
}

func isNullMove(text string) bool {
	return text == "--" || text == "<>" || text == "Z0" || text == "z0" || text == "0000" || text == "@@@@" || text == "—" || text == "––"
}

// attachComment gives the waiting comment to whatever the line ends with.
func (r *Reader) attachComment(line *Line) {
	if len(r.comment) == 0 {
		return
	}
	place := &line.Before
	if n := len(line.Plies); n > 0 {
		last := &line.Plies[n-1]
		if place = &last.Comment; len(last.Variations) > 0 {
			place = &last.Variations[len(last.Variations)-1].After
		}
	}
	*place, r.comment = place.Join(Comment(r.comment)), r.comment[:0]
	if len(*place) > maxText {
		r.refuse(r.token.line, errors.New(commentTooLong))
	}
}

// moveNumber is "12." for White's move and "12..." for Black's.
func moveNumber(p *engine.Position) string {
	if p.Turn() == engine.Black {
		return strconv.Itoa(p.MoveNumber()) + "..."
	}
	return strconv.Itoa(p.MoveNumber()) + "."
}

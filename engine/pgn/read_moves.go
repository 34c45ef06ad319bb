package pgn

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/backrank/backrank/engine"
)

// readLine reads moves from a position up to the end of the game or variation, or the first fault.
func (r *Reader) readLine(p engine.Position) Line {
	var line Line
	if r.depth == 0 {
		line.Plies = r.spare[:0]
	}
	before := p
	for ; r.fault == nil && !r.atGameEnd() && r.withinSize(); r.advance() {
		switch t := &r.token; t.kind {
		case wordToken:
			if m, ok := r.readWord(&p, &line); ok {
				before = p
				play(&p, m)
			}
		case commentToken:
			r.gather(t.text)
		case glyphToken:
			r.readGlyph(&line)
		case openToken:
			if r.readVariation(&before, &line); r.fault != nil {
				return Line{}
			}
		case closeToken:
			if r.depth > 0 {
				r.attachComment(&line)
				return line
			}
			r.refuse(t.line, errors.New("a ) closes no variation"))
		case faultToken:
			r.refuse(t.line, errors.New(t.text))
		}
	}
	r.attachComment(&line)
	if r.depth == 0 {
		// The main line grows in room that is used again, so that each game allocates it once.
		r.spare, line.Plies = line.Plies, append([]Ply(nil), line.Plies...)
	}
	return line
}

// readVariation reads from an opening bracket up to its closing one.
func (r *Reader) readVariation(from *engine.Position, line *Line) {
	opened := r.token.line
	switch {
	case len(line.Plies) == 0:
		r.refuse(opened, errors.New("a variation stands before any move that it could replace"))
		return
	case r.depth == maxNesting:
		r.refuse(opened, errors.New("variations are nested deeper than the limit of 200"))
		return
	}
	waiting := r.comment
	r.comment = nil
	r.depth++
	r.advance()
	variation := r.readLine(*from)
	if r.token.kind != closeToken {
		r.refuse(opened, errors.New("the variation that begins here has no closing )"))
	}
	if r.fault != nil {
		return
	}
	r.depth--
	if r.comment = waiting; len(variation.Plies) == 0 {
		r.gather(string(variation.Before))
		return
	}
	r.attachComment(line)
	last := &line.Plies[len(line.Plies)-1]
	last.Variations = append(last.Variations, variation)
}

// readWord reads a move with its marks, or marks that stand alone. It reports whether there was a move.
func (r *Reader) readWord(p *engine.Position, line *Line) (engine.Move, bool) {
	text, marks := splitMarks(r.token.text)
	var m engine.Move
	if text != "" {
		if r.stillPlacing {
			r.refuse(r.token.line, errors.New("there are moves, but the Placements tag stops short of a whole start"))
			return 0, false
		}
		var err error
		if m, err = parseMove(p, text); err != nil {
			r.refuse(r.token.line, err)
			r.fault.Move = moveNumber(p)
			return 0, false
		}
		if r.plies++; r.plies > maxPlies {
			r.refuse(r.token.line, errors.New("the game has more than the limit of 250,000 moves"))
		}
		r.attachComment(line)
		line.Plies = append(line.Plies, Ply{Move: m})
	}
	if marks != "" && marks != "+" {
		glyphs, ok := readMarks(marks)
		if !ok {
			r.refuse(r.token.line, fmt.Errorf("%s is neither a move nor an annotation", excerpt(r.token.text)))
		}
		addGlyphs(line, glyphs...)
	}
	return m, text != ""
}

func parseMove(p *engine.Position, text string) (engine.Move, error) {
	if m, ok := quickMove(p, text); ok {
		return m, nil
	}
	switch {
	case !isNullMove(text):
		return p.ParseMove(text)
	case p.InCheck():
		return 0, &engine.MoveError{Err: engine.ErrIllegal, Text: text, Reason: "a player in check cannot pass"}
	}
	return engine.NullMove, nil
}

func isNullMove(text string) bool {
	return text == "--" || text == "Z0" || text == "z0" || text == "0000" || text == "@@@@" || text == "—" || text == "––"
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

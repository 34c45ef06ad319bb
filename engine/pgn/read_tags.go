package pgn

import (
	"errors"
	"fmt"
)

// atTag reports whether the next token is a tag, whole or damaged.
func (r *Reader) atTag() bool {
	return r.token.kind == tagToken || r.token.kind == faultToken && r.token.name != ""
}

// readTags reads tags, and any comments among them, up to the moves or the next game.
func (r *Reader) readTags() {
	r.tags = make(Tags, 0, usualTags)
	for ; r.atTag() || r.token.kind == commentToken; r.advance() {
		t := &r.token
		if t.kind == commentToken {
			r.gather(t.text)
			continue
		}
		name := wellKnown(t.name)
		i := r.tags.index(name)
		if i >= 0 && (name == "Event" || t.line > r.previousLine+1 && name != "FEN" || len(r.tags) == 1) {
			return // the game had nothing but tags
		}
		switch value := oneLine(t.text); {
		case t.kind == faultToken:
			r.refuse(t.line, errors.New(t.text))
		case !r.withinSize():
		case i >= 0 && r.tags[i].Value != value:
			r.warn(t.line, fmt.Errorf("the tag %s is given twice, and the second is kept", name))
			r.tags[i].Value, r.tagLines[i] = value, t.line
		case i >= 0:
		case len(r.tags) == maxTags:
			r.refuse(t.line, errors.New("the game has more than the limit of 1,000 tags"))
		default:
			r.tags, r.tagLines = append(r.tags, Tag{name, value}), append(r.tagLines, t.line)
		}
	}
}

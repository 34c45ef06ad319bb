package pgn

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/textfile"
)

// A Reader reads games one after another.
type Reader struct {
	scanner
	// token is the next one, and previousLine the line on which the one before it ended.
	token        token
	previousLine int
	games        int
	sawText      bool
	spare        []Ply
	knownStarts  map[startKey]*engine.Position
	progress
}

// progress is what a Reader knows about the game that it is in.
type progress struct {
	tags Tags
	// tagLines holds the line of each tag.
	tagLines     []int
	firstLine    int
	firstByte    int64
	stillPlacing bool
	depth, plies int
	comment      []byte
	fault        *Error
	warnings     []*Error
}

// Room is made at once for the tags and moves of most games.
const (
	usualTags  = 24
	usualPlies = 100
)

// NewReader returns a reader of the games in r.
func NewReader(r io.Reader) *Reader {
	return &Reader{
		scanner:     scanner{window{source: textfile.NewReader(r), line: 1, atLineStart: true}},
		knownStarts: map[startKey]*engine.Position{},
		spare:       make([]Ply, 0, usualPlies),
	}
}

// Read returns the next game, or io.EOF after the last. If the error is an [*Error], that game is
// refused and Read may be called again for the next. Any other error ends the file.
func (r *Reader) Read() (*Game, error) {
	if err := r.begin(); err != nil {
		return nil, err
	}
	g := &Game{Tags: r.tags}
	if r.fault == nil {
		r.setUp(g)
	}
	if r.fault == nil {
		g.Main = r.readLine(g.Start)
	}
	r.skipMoves()
	if r.fault == nil {
		g.Result = r.result()
	}
	r.finish(&g.Main)
	switch {
	case r.failed():
		return nil, r.err
	case r.fault != nil:
		r.fault.Tags = r.tags
		return nil, r.fault
	}
	return g, nil
}

// Skip passes the next game, good or bad, and returns its tags. It is several times as quick as
// Read, because it does not play the moves. Its errors end the file.
func (r *Reader) Skip() (Tags, error) {
	if err := r.begin(); err != nil {
		return nil, err
	}
	r.skipMoves()
	r.finish(&Line{})
	if r.failed() {
		return nil, r.err
	}
	return r.tags, nil
}

// Warnings tells what was mended or passed over in order to read the latest game.
func (r *Reader) Warnings() []*Error { return r.warnings }

func (r *Reader) failed() bool { return r.err != nil && !errors.Is(r.err, io.EOF) && r.text == "" }

func (r *Reader) advance() {
	r.previousLine = r.line
	r.scan(&r.token)
}

// begin finds the next game and reads its tags.
func (r *Reader) begin() error {
	r.progress = progress{tagLines: r.tagLines[:0], comment: r.comment[:0]}
	if r.passed == 0 {
		r.advance()
	}
	r.games++
	if !r.findGame() {
		if r.games--; r.games == 0 && r.sawText && !r.failed() {
			r.sawText = false
			return ErrNoGames
		}
		return r.err
	}
	r.firstLine, r.firstByte = r.token.line, r.passed
	r.readTags()
	return nil
}

func (r *Reader) withinSize() bool {
	if r.passed-r.firstByte > maxGameSize {
		r.refuse(r.token.line, errors.New("the game is longer than the limit of 32 MB"))
		return false
	}
	return true
}

// atGameEnd reports whether the next token ends the moves. Annotators end variations with results too.
func (r *Reader) atGameEnd() bool {
	return r.token.kind == endToken || r.token.kind == resultToken && r.depth <= 0 || r.atTag()
}

// skipMoves passes whatever is left of the moves.
func (r *Reader) skipMoves() {
	for ; !r.atGameEnd(); r.advance() {
		switch r.token.kind {
		case openToken:
			r.depth++
		case closeToken:
			r.depth = max(0, r.depth-1)
		}
	}
}

// result settles between the Result tag and the token that ends the moves.
func (r *Reader) result() string {
	tag, _ := leadingResult(r.tags.Get("Result"))
	switch closing := r.token.text; {
	case r.token.kind != resultToken && tag == "":
		return Unfinished
	case tag == "":
		return closing
	case r.token.kind == resultToken && closing != tag:
		r.warn(r.token.line, fmt.Errorf("the moves end with %s, but the Result tag says %s and is kept", closing, tag))
	}
	return tag
}

// finish passes the result. A comment after it on the same line belongs to the last move.
func (r *Reader) finish(main *Line) {
	if r.token.kind != resultToken {
		return
	}
	for r.advance(); r.token.kind == commentToken && r.token.line == r.previousLine; r.advance() {
		r.gather(r.token.text)
	}
	r.attachComment(main)
}

// refuse notes the first thing that is wrong with the game.
func (r *Reader) refuse(line int, reason error) {
	if r.fault == nil {
		r.fault = &Error{Game: r.games, Line: line, Err: reason}
	}
}

func (r *Reader) warn(line int, reason error) {
	const most = 20
	if len(r.warnings) < most {
		r.warnings = append(r.warnings, &Error{Game: r.games, Line: line, Err: reason})
	}
}

// gather adds to the comment that is waiting to be attached.
func (r *Reader) gather(text string) {
	if text = oneLine(text); text == "" || r.fault != nil {
		return
	}
	if len(r.comment) > 0 {
		r.comment = append(r.comment, ' ')
	}
	// Only a ; comment can hold a closing brace, and it could not be written back.
	if r.comment = append(r.comment, strings.ReplaceAll(text, "}", ")")...); len(r.comment) > maxText {
		r.refuse(r.token.line, errors.New(commentTooLong))
	}
}

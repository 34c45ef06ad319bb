package pgn

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/textfile"
)

// A Reader reads games one after another.
type Reader struct {
	// Letters holds the languages that a game's moves may be in. The first in which all of them can
	// be played is taken. With none, that is English.
	Letters []engine.Letters

	scanner
	// token is the next one. The one before it was of the previous kind, and ended on previousLine.
	token        token
	previous     tokenKind
	previousLine int
	previousEnd  int64
	games        int
	sawText      bool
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
	start        int64
	stillPlacing bool
	// forfeit is the Result tag, if it could be mistaken for a part of the moves.
	forfeit      string
	letters      engine.Letters
	depth, plies int
	// comment and glyphs wait to be attached.
	comment []byte
	glyphs  []Glyph
	// A fault leaves nothing of the game. A flaw is the first thing that cut one of its lines short.
	fault, flaw *Error
	warnings    []*Error
}

// usualTags is room enough for the tags of most games.
const usualTags = 24

// NewReader returns a reader of the games in r.
func NewReader(r io.Reader) *Reader {
	return &Reader{
		scanner:     scanner{window{source: textfile.NewReader(r), line: 1, atLineStart: true}},
		knownStarts: map[startKey]*engine.Position{},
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
		g.Main = r.readMoves(g.Start)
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
	case r.flaw != nil:
		r.flaw.Tags, r.flaw.Partial = r.tags, g
		return nil, r.flaw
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

// Offset returns where the text that is still to be read begins: the line, and the bytes before it
// once the file is in UTF-8 with plain spaces and line endings.
func (r *Reader) Offset() (line int, bytes int64) { return max(r.token.line, 1), r.token.offset }

// Extent returns where the latest game begins and ends, in bytes as Offset counts them. Titles and the
// spaces between games belong to no game.
func (r *Reader) Extent() (start, end int64) { return r.start, r.previousEnd }

// Warnings tells what was mended or passed over in order to read the latest game.
func (r *Reader) Warnings() []*Error { return r.warnings }

func (r *Reader) failed() bool { return r.err != nil && !errors.Is(r.err, io.EOF) && r.text == "" }

func (r *Reader) advance() {
	r.previous, r.previousLine, r.previousEnd = r.token.kind, r.line, r.passed
	r.scan(&r.token)
	if r.forfeit != "" {
		r.spotForfeit()
	}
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
	if result := r.tags.Get("Result"); !slices.Contains(standardResults, result) && isForfeit(result) {
		r.forfeit = result
		r.spotForfeit()
	}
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
		r.countBracket()
	}
}

func (r *Reader) countBracket() {
	switch r.token.kind {
	case openToken:
		r.depth++
	case closeToken:
		r.depth = max(0, r.depth-1)
	}
}

// finish passes the result. A comment after it on the same line belongs to the last move.
func (r *Reader) finish(main *Line) {
	if r.token.kind != resultToken {
		return
	}
	for r.advance(); r.token.kind == commentToken && r.token.line == r.previousLine; r.advance() {
		r.gather(r.token.text)
	}
	if r.flaw == nil {
		r.attachComment(main)
	}
}

// refuse notes the first thing that is wrong with the game.
func (r *Reader) refuse(line int, reason error) {
	if r.fault == nil {
		r.fault = &Error{Game: r.games, Line: line, Err: reason}
	}
}

// cutShort notes why a line ends at the next token. It leaves the rest of the game to be read.
func (r *Reader) cutShort(line int, move string, reason error) {
	flaw := &Error{Game: r.games, Line: line, Move: move, Err: reason}
	if r.flaw == nil {
		r.flaw = flaw
	} else if len(r.warnings) < maxWarnings {
		r.warnings = append(r.warnings, flaw)
	}
}

const maxWarnings = 20

func (r *Reader) warn(line int, reason error) {
	if len(r.warnings) < maxWarnings {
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

package pgnfile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"

	"github.com/backrank/backrank/engine/pgn"
)

const (
	// gamesInBlock is the most that must be passed over to reach any game.
	gamesInBlock = 256
	maxGames     = 3_000_000
)

var errTooManyGames = errors.New("only its first 3,000,000 games can be viewed; pgn check reads any number")

// An Index lists a file's games as far as it has been asked to, and opens any of those at once. It
// reads the file only once. It is safe for concurrent use.
type Index struct {
	File
	options Options
	// found is the file as it was when it was opened, or nil for a Text.
	found fs.FileInfo
	list  listing

	// reading guards the rest.
	reading sync.Mutex
	source  io.Closer
	reader  *pgn.Reader
	text    spool
	// starts holds where each block of games begins in the text.
	starts []place
	// end is why there is no more to list: io.EOF, or a failure.
	end error
}

type place struct {
	line   int
	offset int64
}

// Index opens a file, and lists nothing yet.
func (o Options) Index(f File) (*Index, error) {
	x := &Index{File: f, options: o}
	source := io.NopCloser(o.Decode(bytes.NewReader(f.Text)))
	if f.Text == nil {
		var err error
		if x.found, err = os.Stat(f.Name); err == nil {
			source, err = o.Open(f.Name, io.Discard)
		}
		if err != nil {
			return nil, Unreadable(f.Name, err)
		}
	}
	x.source, x.reader = source, pgn.NewReader(io.TeeReader(source, &x.text))
	return x, nil
}

// Changed reports whether the file is no longer what was listed.
func (x *Index) Changed() bool {
	now, err := os.Stat(x.Name)
	return x.found != nil && err == nil && !Same(now, x.found)
}

// Found is the file as it was when it was opened, or nil for a Text.
func (x *Index) Found() fs.FileInfo { return x.found }

// Same reports whether a file has not been written between two looks at it.
func Same(a, b fs.FileInfo) bool {
	return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}

// List goes on until so many games are listed, and returns how many are and whether that is all.
// The error is why the file could not be read to its end. A file with no game is an error too.
func (x *Index) List(ctx context.Context, games int) (listed int, whole bool, err error) {
	for listed = x.list.len(); listed < games && !whole && ctx.Err() == nil; {
		listed, whole, err = x.listBlock()
	}
	return listed, whole, errors.Join(err, ctx.Err())
}

func (x *Index) listBlock() (listed int, whole bool, err error) {
	x.reading.Lock()
	defer x.reading.Unlock()
	var block []Entry
	line, offset := x.reader.Offset()
	for x.end == nil && len(block) < gamesInBlock {
		tags, err := x.reader.Skip()
		if err == nil && x.list.len()+len(block) == maxGames {
			err = errTooManyGames
		}
		if x.end = err; err == nil {
			block = append(block, entryOf(tags))
		} else {
			x.source.Close()
		}
	}
	if len(block) > 0 {
		x.starts = append(x.starts, place{line, offset})
		x.list.add(block)
	}
	if listed = x.list.len(); x.end != nil && (listed == 0 || !errors.Is(x.end, io.EOF)) {
		err = Unreadable(x.Name, x.end)
	}
	return listed, x.end != nil, err
}

// Game reads one game, counted from 1, with the warnings about it. One with a bad move is given as far
// as it goes, and the first warning says why.
func (x *Index) Game(ctx context.Context, number int) (*pgn.Game, []*pgn.Error, error) {
	switch listed, _, err := x.List(ctx, number); {
	case number < 1:
		return nil, nil, fmt.Errorf("there is no game %d: they are counted from 1", number)
	case listed >= number:
	case err != nil:
		return nil, nil, err
	default:
		return nil, nil, fmt.Errorf("there is no game %d: the last in %s is game %d", number, x.Name, listed)
	}
	x.reading.Lock()
	defer x.reading.Unlock()
	start := x.starts[(number-1)/gamesInBlock]
	reader := x.options.Reader(x.text.from(start.offset))
	for range (number - 1) % gamesInBlock {
		_, _ = reader.Skip() // Read meets the same error
	}
	g, err := reader.Read()
	warnings := reader.Warnings()
	refusal, refused := errors.AsType[*pgn.Error](err)
	if refused {
		g, warnings = refusal.Partial, append([]*pgn.Error{refusal}, warnings...)
	}
	for _, warning := range warnings {
		warning.Game, warning.Line = number, warning.Line+start.line-1
	}
	switch {
	case g != nil:
		return g, warnings, nil
	case refused:
		return nil, nil, fmt.Errorf("%s, %w", x.Name, refusal)
	}
	return nil, nil, Unreadable(x.Name, err)
}

// Entry returns what a list shows of a game that has been listed.
func (x *Index) Entry(number int) Entry { return x.list.entry(number) }

// Matches reports whether a listed game's number and entry hold every word of a query.
func (x *Index) Matches(number int, query string) bool { return x.list.matches(number, query) }

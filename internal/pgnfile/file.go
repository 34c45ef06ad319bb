package pgnfile

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/textfile"
	"github.com/backrank/backrank/variants"
)

// A File is PGN that can be read more than once: Text if that is not nil, or else the file called Name.
type File struct {
	Name string
	Text []byte
}

// Pasted returns pasted PGN as a file, or a pasted FEN as a game without moves. A FEN is read by
// the preferred variant, which may be nil, or else by the first that fits it.
func Pasted(text string, preferred *variants.Variant) (File, error) {
	text = strings.TrimSpace(textfile.Decode([]byte(text)))
	if first, _, _ := strings.Cut(text, " "); strings.Count(first, "/") < engine.Ranks/2 || strings.Contains(text, "[") {
		return File{"the paste", []byte(text + "\n")}, nil
	}
	var refusal error
	for _, v := range append([]*variants.Variant{cmp.Or(preferred, variants.All()[0])}, variants.All()...) {
		p, err := engine.ParseFEN(v, text)
		if refusal = cmp.Or(refusal, err); err == nil {
			game, err := Text(&pgn.Game{Variant: v, Start: p})
			return File{"the paste", []byte(game)}, err
		}
	}
	return File{}, refusal
}

// A Scan is one pass through a file. It ends when its context does.
type Scan struct {
	name   string
	reader *pgn.Reader
	passed int
}

// Scan begins to read the file. The caller must end the context, which closes the file.
func (f File) Scan(ctx context.Context) (*Scan, error) {
	var source io.Reader = bytes.NewReader(f.Text)
	if f.Text == nil {
		file, err := os.Open(f.Name)
		if err != nil {
			return nil, Unreadable(f.Name, err)
		}
		context.AfterFunc(ctx, func() { file.Close() })
		source = file
	}
	return &Scan{name: f.Name, reader: pgn.NewReader(source)}, nil
}

// An Entry is what a list shows of a game. What is not known is empty.
type Entry struct {
	// Number counts from 1.
	Number                            int
	White, Black, Result, Event, Date string
	// words is all of that in lower case.
	words string
}

// Matches reports whether the entry holds every word of a query.
func (e *Entry) Matches(query string) bool { return Matches(query, e.words) }

// Next returns the entries of up to so many more games. Fewer than that means that the file has ended.
func (s *Scan) Next(most int) ([]Entry, error) {
	var entries []Entry
	for len(entries) < most {
		tags, err := s.reader.Skip()
		if errors.Is(err, io.EOF) && s.passed > 0 {
			break
		} else if err != nil {
			return entries, Unreadable(s.name, err)
		}
		s.passed++
		// This copies the tag, which would otherwise keep the text around it in memory.
		tag := func(name string) string { return fmt.Sprintf("%.100s", Known(tags, name)) }
		e := Entry{Number: s.passed, White: tag("White"), Black: tag("Black"), Result: tag("Result"), Event: tag("Event"), Date: tag("Date")}
		e.words = strings.ToLower(fmt.Sprintln(e.Number, e.White, e.Black, e.Result, e.Event, e.Date))
		entries = append(entries, e)
	}
	return entries, nil
}

// Known returns a tag's value without the question marks that stand for what is not known.
func Known(tags pgn.Tags, name string) string {
	value := tags.Get(name)
	if name == "Date" || strings.Trim(value, "?-") == "" {
		return strings.TrimRight(value, "?.-")
	}
	return value
}

// Game reads one game, counted from 1, with the warnings about it.
func (f File) Game(ctx context.Context, number int) (*pgn.Game, []*pgn.Error, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s, err := f.Scan(ctx)
	if err != nil {
		return nil, nil, err
	}
	var g *pgn.Game
	for ; s.passed < number; s.passed++ {
		if s.passed < number-1 {
			_, err = s.reader.Skip()
		} else {
			g, err = s.reader.Read()
		}
		switch refusal, refused := errors.AsType[*pgn.Error](err); {
		case refused && refusal.Partial != nil:
			return refusal.Partial, append([]*pgn.Error{refusal}, s.reader.Warnings()...), nil
		case refused:
			return nil, nil, fmt.Errorf("%s, %w", f.Name, refusal)
		case errors.Is(err, io.EOF) && s.passed > 0:
			return nil, nil, fmt.Errorf("there is no game %d: the last in %s is game %d", number, f.Name, s.passed)
		case err != nil:
			return nil, nil, Unreadable(f.Name, err)
		}
	}
	if g == nil {
		return nil, nil, fmt.Errorf("there is no game %d: they are counted from 1", number)
	}
	return g, s.reader.Warnings(), nil
}

// Several reports whether the file holds more than one game. It is an error to hold none.
func (f File) Several(ctx context.Context) (bool, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s, err := f.Scan(ctx)
	if err != nil {
		return false, err
	}
	entries, err := s.Next(2)
	return len(entries) > 1, err
}

// Matches reports whether a text in lower case holds every word of a query.
func Matches(query, text string) bool {
	for word := range strings.FieldsSeq(strings.ToLower(query)) {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}

// Text returns a game in export form.
func Text(g *pgn.Game) (string, error) {
	var out strings.Builder
	err := pgn.Write(&out, g)
	return out.String(), err
}

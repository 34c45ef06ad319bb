package pgnfile

import (
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/backrank/backrank/engine/pgn"
)

// An Entry is what a list shows of a game. What is not known is empty.
type Entry struct {
	// Number counts from 1.
	Number                            int
	White, Black, Result, Event, Date string
}

func entryOf(tags pgn.Tags) Entry {
	return Entry{White: Known(tags, "White"), Black: Known(tags, "Black"), Result: Known(tags, "Result"), Event: Known(tags, "Event"), Date: Known(tags, "Date")}
}

// Known returns a tag's value without the question marks that stand for what is not known.
func Known(tags pgn.Tags, name string) string {
	value := tags.Get(name)
	if name == "Date" || strings.Trim(value, "?-") == "" {
		return strings.TrimRight(value, "?.-")
	}
	return value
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

// A listing holds entries as compressed blocks of lines, in a quarter of the room. Tabs part the
// fields, since no tag has one.
type listing struct {
	mu     sync.Mutex
	blocks [][]byte
	count  int
	// lines and lowered are those of the block that was last looked at.
	open           int
	lines, lowered []string
}

func (l *listing) len() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.count
}

func (l *listing) add(block []Entry) {
	var text []byte
	for _, e := range block {
		text = fmt.Appendf(text, "%.100s\t%.100s\t%.100s\t%.100s\t%.100s\n", e.White, e.Black, e.Result, e.Event, e.Date)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.blocks, l.count = append(l.blocks, squeeze(text)), l.count+len(block)
}

func (l *listing) line(number int) (line, lowered string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if block := (number - 1) / gamesInBlock; block != l.open || l.lines == nil {
		text, _ := unsqueeze(l.blocks[block]) // it is what add encoded
		l.open, l.lines, l.lowered = block, strings.Split(string(text), "\n"), strings.Split(strings.ToLower(string(text)), "\n")
	}
	return l.lines[(number-1)%gamesInBlock], l.lowered[(number-1)%gamesInBlock]
}

func (l *listing) entry(number int) Entry {
	line, _ := l.line(number)
	fields := strings.Split(line, "\t")
	return Entry{number, fields[0], fields[1], fields[2], fields[3], fields[4]}
}

func (l *listing) matches(number int, query string) bool {
	if query == "" {
		return true
	}
	_, lowered := l.line(number)
	return Matches(query, strconv.Itoa(number)+" "+lowered)
}

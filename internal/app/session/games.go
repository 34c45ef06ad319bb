package session

import (
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// A Finder is the part of a session that lists games as they are read, and narrows the list by words.
type Finder[T comparable] struct {
	// Matches reports whether a game has every word of a query.
	Matches       func(game T, query string) bool
	All, Matching []T
	// Complete is set once no more are on their way.
	Complete bool
	Filter   string
	// Cursor is the index of the one that is chosen, among those that match.
	Cursor int
}

// Chosen returns the game under the cursor, or the zero value.
func (f *Finder[T]) Chosen() (game T) {
	if f.Cursor < len(f.Matching) {
		game = f.Matching[f.Cursor]
	}
	return game
}

// Find narrows the list.
func (f *Finder[T]) Find(query string) Reply {
	among := f.All
	if f.Filter != "" && len(query) > len(f.Filter) && strings.HasPrefix(query, f.Filter) {
		among = f.Matching // one more letter can only narrow the list
	}
	f.Filter, f.Matching = query, slices.DeleteFunc(slices.Clone(among), func(game T) bool { return !f.Matches(game, query) })
	f.Cursor = max(min(f.Cursor, len(f.Matching)-1), 0)
	return Reply{Show: ShowAgain}
}

// Choose puts the cursor on the game that a line names by its number among them all, and reports whether it does.
func (f *Finder[T]) Choose(line string) bool {
	number, _ := strconv.Atoi(line)
	if number < 1 || number > len(f.All) {
		return false
	}
	f.Filter, f.Matching, f.Cursor = "", slices.Clip(f.All), number-1
	return true
}

// Finding returns the commands that every list of games ends with.
func (f *Finder[T]) Finding() []Command {
	all := Word("all", "list every game", func() Reply { return f.Find("") }).Or("list", "saved")
	if f.Filter != "" {
		all = all.On("esc")
	}
	return []Command{Phrase("find", "WORDS", "narrow the list", f.Find).Asking(Question{Text: "Look for:"}), all, Help, Leave}
}

// Count says how many games a list shows, out of how many, and whether more are on their way.
func Count(shown, all int, complete bool) string {
	count := words.Count(all, "game")
	if shown != all {
		count = words.Thousands(shown) + " of " + count
	}
	if !complete {
		return "reading… " + count
	}
	return count
}

// Paste returns the command that opens a text as a game. A FEN is read by the preferred variant, if any.
func Paste(preferred *variants.Variant) Command {
	return Phrase("paste", "TEXT", "view a FEN or PGN", func(text string) Reply {
		file, err := pgnfile.Pasted(text, preferred)
		if err != nil {
			return Reply{Err: err}
		}
		return Reply{Go: route.Study{File: file}}
	}).Asking(Question{Text: "A FEN, or a game on one line:"})
}

// Export returns a command that writes something to a new file, in the background. Write returns the full path.
func (b *Base) Export(name, does, what, suggestion string, write func(name string) (path string, err error)) Command {
	return Phrase(name, "FILE", does, func(file string) Reply {
		if file == "" {
			return Refuse("name a file, such as " + suggestion)
		}
		b.Write(&b.Exports, func() func() Reply {
			path, err := write(file)
			return Then(Done("Exported "+what+" to "+path+".", err))
		})
		return Reply{}
	}).Asking(Question{Text: "Export " + what + " to:", Suggestion: suggestion})
}

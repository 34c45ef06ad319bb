package session

import (
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/words"
)

// A Command is one row of a session's table. Its name is a word in both front ends, and the help, the
// menu and the keys all come from the row.
type Command struct {
	// Name is in lower case, and may be two words. Args shows what may follow it, if anything may.
	Name, Args, Does string
	Do               func(args string) Reply

	Synonyms []string
	// Keys are its shortcuts on the screen, and Shorthands its shortcuts in the dialogue.
	Keys, Shorthands []string

	Rank Rank
	// Interrupts lets the dialogue hear the command while the session is still at work.
	Interrupts bool

	refusal string
	asks    Question
}

// A Rank says how much a command is put forward.
type Rank uint8

// The ranks.
const (
	Listed  Rank = iota // in the help and the menu
	Minor               // in the help, and on the screen only by its key
	Offered             // also put to the player unasked, as the ways on from a finished game are
)

// Word returns a command that takes no argument.
func Word(name, does string, do func() Reply) Command {
	return Phrase(name, "", does, func(string) Reply { return do() })
}

// Phrase returns a command that is given the rest of its line.
func Phrase(name, args, does string, do func(args string) Reply) Command {
	return Command{Name: name, Args: args, Does: does, Do: do}
}

// Fixed returns a command whose reply is always the same, such as one that only leads somewhere.
func Fixed(name, does string, reply Reply) Command {
	return Word(name, does, func() Reply { return reply })
}

// Named gives the command another name in place of its own.
func (c Command) Named(name string) Command { c.Name = name; return c }

// Or gives the command other names.
func (c Command) Or(synonyms ...string) Command {
	c.Synonyms = append(c.Synonyms, synonyms...)
	return c
}

// On gives the command keys. Where letters go to a line for typing, a letter works only in the menu.
func (c Command) On(keys ...string) Command { c.Keys = keys; return c }

// Short gives the command shorthands, which in the dialogue come before any command's name.
func (c Command) Short(lines ...string) Command { c.Shorthands = lines; return c }

// As gives the command a rank.
func (c Command) As(rank Rank) Command { c.Rank = rank; return c }

// Interrupting lets the dialogue hear the command at once.
func (c Command) Interrupting() Command { c.Interrupts = true; return c }

// Asking has the command ask for its argument when it is given none.
func (c Command) Asking(q Question) Command { c.asks = q; return c }

// Worded changes the text of the question that the command asks.
func (c Command) Worded(question string) Command { c.asks.Text = question; return c }

// If leaves the command out of every list unless a condition holds, and says why it is refused.
func (c Command) If(holds bool, refusal string) Command {
	if !holds && c.Usable() {
		c.refusal = refusal
	}
	return c
}

// Usable reports whether the command can be used now.
func (c Command) Usable() bool { return c.refusal == "" }

// Form is the command as it is typed, such as "export FILE", without what may be left out.
func (c Command) Form() string {
	needed, _, _ := strings.Cut(c.Args, "[")
	return strings.TrimSpace(c.Name + " " + needed)
}

// Usable returns the commands that can be used now and have one of the ranks, or any if none is given.
func Usable(table []Command, ranks ...Rank) []Command {
	return slices.DeleteFunc(slices.Clone(table), func(c Command) bool {
		return !c.Usable() || len(ranks) > 0 && !slices.Contains(ranks, c.Rank)
	})
}

// Offers names the commands that a session puts forward, in a sentence.
func Offers(s Session) string {
	return "Say " + words.Or(Titles(Usable(s.Commands(), Offered), func(c Command) string { return c.Name })) + "."
}

// Find returns the command that a line names, and the rest of the line. Of several that fit, it is one
// that can be used, then the one with the longest name, and then the first.
func Find(table []Command, line string) (found Command, args string, ok bool) {
	for _, c := range table {
		for _, name := range append([]string{c.Name}, c.Synonyms...) {
			if len(line) < len(name) || !strings.EqualFold(line[:len(name)], name) {
				continue
			}
			rest := line[len(name):]
			better := !ok || c.Usable() && !found.Usable() || c.Usable() == found.Usable() && len(strings.TrimSpace(rest)) < len(args)
			if better && (rest == "" || c.Args != "" && rest[0] == ' ') {
				found, args, ok = c, strings.TrimSpace(rest), true
			}
		}
	}
	return found, args, ok
}

// The commands that nearly every table ends with.
var (
	Help  = Fixed("help", "every key and word", Reply{Show: ShowHelp}).Or("?")
	Leave = Fixed("back", "leave", Reply{Close: true}).Or("leave", "done", "menu").On("esc")
)
